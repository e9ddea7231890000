family: ranked-ballot-rounds
dimension: program
questions:
  - id: ranked-ballot-rounds
    title: Counting ranked ballots round by round
    kind: code
    difficulty: medium
    locale: en
    language: python
    prompt: |
      `count(candidates, ballots)` returns `(winner, eliminated)`, the second in order of elimination. There is at least one candidate. A ballot lists names from most to least preferred, and may be empty or hold unknown names, which are skipped.

      - In each round, a ballot counts for its first name that is still standing. One with no such name is exhausted.
      - A candidate wins with more than half of the ballots that are not exhausted, or as the last one standing.
      - Otherwise the one with fewest votes, perhaps none, is eliminated. Among those tied, it is the one with fewest votes in the previous round; if still tied, in the round before that, and so on. If they were tied in every round, it is the one latest in `candidates`.
    files:
      runoff.py: |
        def _tally(standing, ballots):
            votes = dict.fromkeys(standing, 0)
            for ballot in ballots:
                choice = next((name for name in ballot if name in votes), None)
                if choice is not None:
                    votes[choice] += 1
            return votes


        def _weakest(standing, rounds):
            def record(name):
                return [votes[name] for votes in [rounds[-1], *rounds[:-1]]]

            return min(standing, key=record)


        def count(candidates, ballots):
            standing, eliminated, rounds = list(candidates), [], []
            while len(standing) > 1:
                votes = _tally(standing, ballots)
                rounds.append(votes)
                leader = max(votes, key=votes.get)
                if votes[leader] * 2 > len(ballots):
                    return leader, eliminated
                loser = _weakest(standing, rounds)
                standing.remove(loser)
                eliminated.append(loser)
            return standing[0], eliminated
    prelude: |
      def poll(candidates, **piles):
          return count(list(candidates), [list(ballot) for ballot, n in piles.items() for _ in range(n)])
    tests:
      - name: an outright majority
        call: poll("ABC", XA=3, B=2)
        expect: [A, []]
      - name: exactly half is not enough
        call: poll("ABC", A=3, B=2, CA=1)
        expect: [A, [C]]
      - name: exhausted ballots
        call: poll("ABCD", A=6, B=3, C=2, D=1)
        expect: [A, [D]]
      - name: no votes at all for one
        call: poll("ABC", A=2, C=2)
        expect: [A, [B, C]]
      - name: the previous round breaks a tie
        call: poll("ABC", A=2, B=3, CA=1)
        expect: [B, [C, A]]
      - name: the latest difference counts
        call: poll("ABCD", A=6, B=7, CB=3, DA=2, X=1)
        expect: [B, [D, C]]
      - name: two earlier rounds disagree
        call: poll("ABCD", A=6, B=7, CB=1, C=2, DA=2)
        expect: [A, [D, C, B]]
      - name: no ballots
        call: poll("ABC")
        expect: [A, [C, B]]
    reference:
      - old: |2
                  return [votes[name] for votes in [rounds[-1], *rounds[:-1]]]

              return min(standing, key=record)
        new: |2
                  return [votes[name] for votes in reversed(rounds)]

              return min(reversed(standing), key=record)
      - old: 'if votes[leader] * 2 > len(ballots):'
        new: 'if votes[leader] * 2 > sum(votes.values()):'
    also_right:
      - - old: |2
                    return [votes[name] for votes in [rounds[-1], *rounds[:-1]]]

                return min(standing, key=record)
          new: |2
                    return [votes[name] for votes in rounds[::-1]]

                return min(standing[::-1], key=record)
        - old: 'if votes[leader] * 2 > len(ballots):'
          new: 'if votes[leader] * 2 > sum(votes.values()):'
    wrong:
      - - old: return min(standing, key=record)
          new: return min(reversed(standing), key=record)
        - old: 'if votes[leader] * 2 > len(ballots):'
          new: 'if votes[leader] * 2 > sum(votes.values()):'
      - - old: return [votes[name] for votes in [rounds[-1], *rounds[:-1]]]
          new: return [votes[name] for votes in reversed(rounds)]
        - old: 'if votes[leader] * 2 > len(ballots):'
          new: 'if votes[leader] * 2 > sum(votes.values()):'
      - - old: |2
                    return [votes[name] for votes in [rounds[-1], *rounds[:-1]]]

                return min(standing, key=record)
          new: |2
                    return [votes[name] for votes in reversed(rounds)]

                return min(reversed(standing), key=record)
