"""The wording of verifiers' findings and refusals."""

from zxdesk.core.messages import Phrase

VALID = Phrase("witness.valid", "The answer {got} meets every condition.")
INVALID = Phrase("witness.invalid", "The model answered {got}, but {fault}.")
NO_ANSWER = Phrase("witness.no_answer", "The reply commits to no answer; a right one is {expected}.")

NOT_NUMBERS = Phrase("witness.not_numbers", "it is not a list of plain numbers")
TOO_LARGE = Phrase("witness.too_large", "it has more than {numbers} numbers, or one of over {digits} digits")
COUNT = Phrase("witness.count", "the count of its numbers is {count}, not {wanted}")
NOT_WHOLE = Phrase("witness.not_whole", "{number} is not a whole number")
OUT_OF_RANGE = Phrase("witness.out_of_range", "{number} is not a whole number from 1 to {last}")
REPEATED = Phrase("witness.repeated", "{number} is used more than once")
BROKEN = Phrase("witness.broken", "{condition} does not hold")
NOT_OFFERED = Phrase("witness.not_offered", "{number} is not on offer, or not that often")
SUM = Phrase("witness.sum", "the sum is {sum}, not {wanted}")
PRODUCT = Phrase("witness.product", "the product is {product}, not {wanted}")
TRIVIAL = Phrase("witness.trivial", "two or more whole factors above 1 are needed")
NOT_UNIT = Phrase("witness.not_unit", "{number} is not a unit fraction")
DENOMINATOR = Phrase("witness.denominator", "the denominator of {number} is above {largest}")
SAME_COLOUR = Phrase("witness.same_colour", "{first} and {second} have the same colour")
NO_EDGE = Phrase("witness.no_edge", "there is no way from {first} to {second}")
START = Phrase("witness.start", "it does not start at {vertex}")
END = Phrase("witness.end", "it does not end at {vertex}")
TOO_LATE = Phrase("witness.too_late", "{first} does not come before {second}")
ADJACENT = Phrase("witness.adjacent", "{first} and {second} are next to each other")

REJECTED_GOLD = Phrase(
    "witness.rejected_gold",
    "The verifier rejects the answer “{answer}”: {fault}.",
    "Correct the answer or the verifier.",
)
WITH_TOLERANCE = Phrase("witness.with_tolerance", "A verifier is exact, so it can't have a tolerance.")
NOT_A_NUMBER = Phrase("witness.not_a_number", "“{text}” is not a number.")
BAD_PAIR = Phrase("witness.bad_pair", "[{first}, {second}] is not two different numbers from 1 to {last}.")
REPEATED_VARIABLE = Phrase("witness.repeated_variable", "Each variable needs a name of its own.")
BAD_CONDITION = Phrase(
    "witness.bad_condition",
    "The condition “{condition}” can't be read, or its powers are too high.",
    "Compare the variables and numbers with = != < <= > >=, using + - * / % and whole powers such as x^2.",
)
