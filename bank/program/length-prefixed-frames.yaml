family: length-prefixed-frames
dimension: program
questions:
  - id: length-prefixed-frames
    title: 从串口流里读出带长度头的帧
    kind: code
    difficulty: hard
    locale: zh
    language: go
    prompt: |
      `ReadFrames(r, limit)` 从任意符合 `io.Reader` 约定的流里读出所有帧。每帧是 2 字节大端长度，后面跟这么多字节的内容。

      - 长度为 0 的帧是心跳，不放进结果。
      - 内容超过 `limit` 字节（`limit >= 0`）的帧整帧跳过，继续读后面的。
      - 流恰好在两帧之间结束，错误为 nil；在一帧的任何中途位置结束（包括被跳过的帧），错误为 `io.ErrUnexpectedEOF`；其他读取错误原样返回。
      - 无论是否出错，都返回此前已完整读到的帧。调用方会修改各帧或对它们 `append`，这不能影响其他帧。
    files:
      frames.go: |
        package frames

        import "io"

        const blockSize = 4096

        // arena 成块申请内存，避免每个小帧都分配一次。
        type arena struct{ free []byte }

        func (a *arena) take(n int) []byte {
            if n > blockSize {
                return make([]byte, n)
            }
            if n > len(a.free) {
                a.free = make([]byte, blockSize)
            }
            piece := a.free[:n]
            a.free = a.free[n:]
            return piece
        }

        func ReadFrames(r io.Reader, limit int) ([][]byte, error) {
            var frames [][]byte
            var pool arena
            var head [2]byte
            for {
                if _, err := io.ReadFull(r, head[:]); err == io.EOF {
                    return frames, nil
                } else if err != nil {
                    return frames, err
                }
                size := int(head[0]<<8 | head[1])
                var body []byte
                var err error
                if size > limit {
                    _, err = io.CopyN(io.Discard, r, int64(size))
                } else {
                    body = pool.take(size)
                    _, err = io.ReadFull(r, body)
                }
                if err != nil {
                    return frames, err
                }
                if len(body) > 0 {
                    frames = append(frames, body)
                }
            }
        }
    prelude: |
      import "testing/iotest"

      func readOut(r io.Reader, limit int) []string {
          got, err := ReadFrames(r, limit)
          var out []string
          for _, f := range got { out = append(out, string(f)) }
          return append(out, fmt.Sprint(err))
      }
      func wire(s string) io.Reader { return iotest.DataErrReader(iotest.OneByteReader(strings.NewReader(s))) }
    tests:
      - name: 心跳和逐字节到达
        call: readOut(wire("\x00\x02hi\x00\x00\x00\x03you"), 3)
        expect: ["hi", "you", "<nil>"]
      - name: 跳过长帧
        call: readOut(wire("\x01\x04"+strings.Repeat("x", 260)+"\x00\x02ok"), 10)
        expect: ["ok", "<nil>"]
      - name: 长度头不完整
        call: readOut(wire("\x00\x01a\x00"), 9)
        expect: ["a", "unexpected EOF"]
      - name: 只有长度头
        call: readOut(wire("\x00\x01a\x00\x03"), 9)
        expect: ["a", "unexpected EOF"]
      - name: 被跳过的帧不完整
        call: readOut(wire("\x00\x05ab"), 2)
        expect: ["unexpected EOF"]
      - name: 其他错误
        call: readOut(io.MultiReader(wire("\x00\x01a\x00\x03b"), iotest.ErrReader(errors.New("unplugged"))), 9)
        expect: ["a", "unplugged"]
      - name: 追加不影响别的帧
        setup: |
          f, _ := ReadFrames(wire("\x00\x02ab\x00\x02cd"), 9)
          f[0] = append(f[0], '!')
        call: |
          []string{string(f[0]), string(f[1])}
        expect: ["ab!", "cd"]
      - name: 很大的帧
        setup: |
          f, _ := ReadFrames(wire("\x80\x01"+strings.Repeat("x", 32769)), 65535)
        call: len(f[0])
        expect: 32769
    reference:
      - old: |2-
              }
              piece := a.free[:n]
              a.free = a.free[n:]
        new: |2-
              }
              piece := a.free[:n:n]
              a.free = a.free[n:]
      - old: |2-
                  }
                  size := int(head[0]<<8 | head[1])
                  var body []byte
        new: |2-
                  }
                  size := int(head[0])<<8 | int(head[1])
                  var body []byte
      - old: |2-
                      _, err = io.ReadFull(r, body)
                  }
        new: |2-
                      _, err = io.ReadFull(r, body)
                  }
                  if err == io.EOF {
                      err = io.ErrUnexpectedEOF
                  }
    also_right:
      - - old: |2-
                }
                piece := a.free[:n]
                a.free = a.free[n:]
          new: |2-
                }
                piece := make([]byte, n)
                a.free = a.free[n:]
        - old: |2-
                    }
                    size := int(head[0]<<8 | head[1])
                    var body []byte
          new: |2-
                    }
                    size := int(head[0])*256 + int(head[1])
                    var body []byte
        - old: |2-
                        _, err = io.ReadFull(r, body)
                    }
          new: |2-
                        _, err = io.ReadFull(r, body)
                    }
                    if err == io.EOF {
                        err = io.ErrUnexpectedEOF
                    }
    wrong:
      - - old: |2-
                    }
                    size := int(head[0]<<8 | head[1])
                    var body []byte
          new: |2-
                    }
                    size := int(head[0])<<8 | int(head[1])
                    var body []byte
        - old: |2-
                        _, err = io.ReadFull(r, body)
                    }
          new: |2-
                        _, err = io.ReadFull(r, body)
                    }
                    if err == io.EOF {
                        err = io.ErrUnexpectedEOF
                    }
      - - old: |2-
                }
                piece := a.free[:n]
                a.free = a.free[n:]
          new: |2-
                }
                piece := a.free[:n:n]
                a.free = a.free[n:]
        - old: |2-
                    }
                    if err != nil {
          new: |2-
                    }
                    if err == io.EOF {
                        err = io.ErrUnexpectedEOF
                    }
                    if err != nil {
