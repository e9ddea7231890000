family: service-leases-swept
dimension: program
questions:
  - id: service-leases-swept
    title: 清理注册中心里过期的实例
    kind: code
    difficulty: medium
    locale: zh
    language: go
    no_bug: true
    prompt: |
      `Registry` 记录各服务的实例和到期时间，零值可以直接使用，只在一个 goroutine 里调用。

      - `Renew(service, addr, until)`：登记实例；同一服务下已有该地址则只改到期时间，位置不变。
      - `Sweep(now)`：删除 `until <= now` 的实例，返回删了几个；没有实例的服务也一并删除。
      - `Addrs(service)`：按登记顺序返回地址，未知的服务返回空结果。返回的切片不受之后操作的影响。
      - `Services()`：现有服务的个数。

      同事评审时留言：“`Sweep` 一边遍历一边改 map 和切片，会不会漏删？”
    files:
      registry.go: |
        package registry

        type lease struct {
            addr  string
            until int64
        }

        type Registry struct{ leases map[string][]lease }

        func (r *Registry) Renew(service, addr string, until int64) {
            list := r.leases[service]
            for i := range list {
                if list[i].addr == addr {
                    list[i].until = until
                    return
                }
            }
            if r.leases == nil {
                r.leases = map[string][]lease{}
            }
            r.leases[service] = append(list, lease{addr, until})
        }

        func (r *Registry) Sweep(now int64) (removed int) {
            for service, list := range r.leases {
                kept := list[:0]
                for _, l := range list {
                    if l.until > now {
                        kept = append(kept, l)
                    }
                }
                removed += len(list) - len(kept)
                if len(kept) == 0 {
                    delete(r.leases, service)
                } else {
                    r.leases[service] = kept
                }
            }
            return
        }

        func (r *Registry) Addrs(service string) (addrs []string) {
            for _, l := range r.leases[service] {
                addrs = append(addrs, l.addr)
            }
            return
        }

        func (r *Registry) Services() int { return len(r.leases) }
    prelude: |
      func filled() *Registry {
          r := &Registry{}
          r.Renew("pay", "a", 5)
          r.Renew("pay", "b", 5)
          r.Renew("pay", "c", 9)
          r.Renew("sms", "a", 3)
          return r
      }
    tests:
      - name: 零值
        setup: |
          var r Registry
        call: |
          []interface{}{r.Sweep(1), r.Addrs("x"), r.Services()}
        expect: [0, [], 0]
      - name: 相邻的过期实例
        setup: |
          r := filled()
        call: |
          []interface{}{r.Sweep(5), r.Addrs("pay"), r.Services()}
        expect: [3, ["c"], 1]
      - name: 续期不改位置
        setup: |
          r := filled()
          r.Renew("pay", "a", 20)
        call: |
          []interface{}{r.Sweep(5), r.Addrs("pay")}
        expect: [2, ["a", "c"]]
      - name: 全部过期
        setup: |
          r := filled()
        call: |
          []int{r.Sweep(9), r.Services()}
        expect: [4, 0]
      - name: 先前的结果不变
        setup: |
          r := filled()
          old := r.Addrs("pay")
          r.Sweep(5)
        call: old
        expect: ["a", "b", "c"]
      - name: 删除后重新登记
        setup: |
          r := filled()
          r.Sweep(5)
          r.Renew("pay", "a", 20)
        call: r.Addrs("pay")
        expect: ["c", "a"]
    also_right:
      - - old: "kept := list[:0]"
          new: "var kept []lease"
    wrong:
      - - old: "kept := list[:0]"
          new: "kept := list[:]"
