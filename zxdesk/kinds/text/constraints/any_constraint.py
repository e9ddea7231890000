"""A field that holds any constraint."""

from typing import Annotated, TypeAlias

from pydantic import Field

from zxdesk.kinds.text.constraints import ifeval_form, ifeval_wording, shape, wording

AnyConstraint: TypeAlias = Annotated[
    shape.Count
    | shape.Distinct
    | shape.Acrostic
    | shape.Case
    | shape.Language
    | shape.Json
    | shape.Pattern
    | wording.Includes
    | wording.Excludes
    | wording.Occurrences
    | wording.Anchored
    | wording.NoCharacters
    | ifeval_wording.Keywords
    | ifeval_wording.ForbiddenWords
    | ifeval_wording.KeywordFrequency
    | ifeval_wording.LetterFrequency
    | ifeval_wording.CapitalWords
    | ifeval_wording.EnglishCase
    | ifeval_wording.NoComma
    | ifeval_wording.Postscript
    | ifeval_wording.SetAnswer
    | ifeval_wording.RepeatPrompt
    | ifeval_wording.EndPhrase
    | ifeval_form.Words
    | ifeval_form.Sentences
    | ifeval_form.Paragraphs
    | ifeval_form.FirstWord
    | ifeval_form.Bullets
    | ifeval_form.Placeholders
    | ifeval_form.Highlights
    | ifeval_form.Sections
    | ifeval_form.Title
    | ifeval_form.TwoResponses
    | ifeval_form.Quotation,
    Field(discriminator="type"),
]
