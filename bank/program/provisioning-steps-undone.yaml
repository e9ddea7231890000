family: provisioning-steps-undone
dimension: program
questions:
  - id: provisioning-steps-undone
    title: Undoing the steps of a failed setup
    kind: code
    difficulty: hard
    locale: en
    language: go
    prompt: |
      `Run(steps)` does each step in order, and stops at the first whose `Do` returns an error or panics.

      - If all succeed it undoes nothing and returns a nil error.
      - Otherwise it calls `Undo` of the steps that had succeeded, latest first. The failed step isn't undone, and a nil `Undo` is skipped. An `Undo` may return an error, which doesn't stop the others; it never panics.
      - The error is then a `*Failure`. `Step` names the step that failed, and `Stuck` the steps whose `Undo` failed, in the order tried.
      - `errors.Is` finds in it the error that `Do` returned, or `ErrPanic` if `Do` panicked. A panic's value is never nil, and no panic escapes.
    files:
      provision.go: |
        package provision

        import "errors"

        var ErrPanic = errors.New("step panicked")

        type Step struct {
            Name string
            Do   func() error
            Undo func() error
        }

        type Failure struct {
            Step  string
            Cause error
            Stuck []string
        }

        func (f *Failure) Error() string { return f.Step + ": " + f.Cause.Error() }
        func (f *Failure) Unwrap() error { return f.Cause }

        func attempt(step Step) error {
            var err error
            defer func() {
                if recover() != nil {
                    err = ErrPanic
                }
            }()
            err = step.Do()
            return err
        }

        func Run(steps []Step) error {
            var failure *Failure
            for _, step := range steps {
                if err := attempt(step); err != nil {
                    failure = &Failure{Step: step.Name, Cause: err}
                    break
                }
                if step.Undo == nil {
                    continue
                }
                defer func() {
                    if failure != nil && step.Undo() != nil {
                        failure.Stuck = append(failure.Stuck, step.Name)
                    }
                }()
            }
            return failure
        }
    prelude: |
      var errFull = errors.New("disk full")

      // A step is its name, then: + succeeds, - fails, ! panics, ? can't be undone, . has no Undo.
      func play(plan string) []interface{} {
          var steps []Step
          trail := ""
          for _, word := range strings.Fields(plan) {
              name, how := word[:1], word[1]
              step := Step{Name: name, Do: func() error {
                  trail += name
                  if how == '!' { panic("broken") }
                  if how == '-' { return errFull }
                  return nil
              }, Undo: func() error {
                  trail += strings.ToUpper(name)
                  if how == '?' { return errors.New("busy") }
                  return nil
              }}
              if how == '.' { step.Undo = nil }
              steps = append(steps, step)
          }
          err := Run(steps)
          if err == nil { return []interface{}{trail} }
          f := err.(*Failure)
          return []interface{}{trail, f.Step, f.Stuck, errors.Is(err, errFull), errors.Is(err, ErrPanic)}
      }
    tests:
      - name: all succeed
        call: play("a+ b+")
        expect: ["ab"]
      - name: no steps
        call: play("")
        expect: [""]
      - name: the first fails
        call: play("a- b+")
        expect: ["a", "a", [], true, false]
      - name: undone latest first
        call: play("a+ b+ c- d+")
        expect: ["abcBA", "c", [], true, false]
      - name: a panic
        call: play("a+ b! c+")
        expect: ["abA", "b", [], false, true]
      - name: stuck steps
        call: play("a? b+ c? d-")
        expect: ["abcdCBA", "d", ["c", "a"], true, false]
      - name: a step with no undo
        call: play("a+ b. c-")
        expect: ["abcA", "c", [], true, false]
    reference:
      - old: |2-

          func attempt(step Step) error {
              var err error
              defer func() {
        new: |2-

          func attempt(step Step) (err error) {
              defer func() {
      - old: |2-
                      failure = &Failure{Step: step.Name, Cause: err}
                      break
                  }
        new: |2-
                      failure = &Failure{Step: step.Name, Cause: err}
                      return failure
                  }
      - old: |2-
                  }
                  defer func() {
                      if failure != nil && step.Undo() != nil {
        new: |2-
                  }
                  defer func(step Step) {
                      if failure != nil && step.Undo() != nil {
      - old: |2-
                      }
                  }()
              }
              return failure
          }
        new: |2-
                      }
                  }(step)
              }
              return nil
          }
    also_right:
      - - old: |2-

            func attempt(step Step) error {
                var err error
                defer func() {
          new: |2-

            func attempt(step Step) (err error) {
                defer func() {
        - old: |2-
                        failure = &Failure{Step: step.Name, Cause: err}
                        break
                    }
          new: |2-
                        failure = &Failure{Step: step.Name, Cause: err}
                        return failure
                    }
        - old: |2-
                    }
                    defer func() {
                        if failure != nil && step.Undo() != nil {
          new: |2-
                    }
                    defer func(step Step) {
                        if failure != nil && step.Undo() != nil {
        - old: |2-
                        }
                    }()
                }
                return failure
            }
          new: |2-
                        }
                    }(step)
                }
                return error(nil)
            }
    wrong:
      - - old: |2-
                        failure = &Failure{Step: step.Name, Cause: err}
                        break
                    }
          new: |2-
                        failure = &Failure{Step: step.Name, Cause: err}
                        return failure
                    }
        - old: |2-
                    }
                    defer func() {
                        if failure != nil && step.Undo() != nil {
          new: |2-
                    }
                    defer func(step Step) {
                        if failure != nil && step.Undo() != nil {
        - old: |2-
                        }
                    }()
                }
                return failure
            }
          new: |2-
                        }
                    }(step)
                }
                return nil
            }
      - - old: |2-

            func attempt(step Step) error {
                var err error
                defer func() {
          new: |2-

            func attempt(step Step) (err error) {
                defer func() {
        - old: |2-
                    }
                    defer func() {
                        if failure != nil && step.Undo() != nil {
          new: |2-
                    }
                    defer func(step Step) {
                        if failure != nil && step.Undo() != nil {
        - old: |2-
                        }
                    }()
                }
                return failure
            }
          new: |2-
                        }
                    }(step)
                }
                return nil
            }
