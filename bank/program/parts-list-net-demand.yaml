family: parts-list-net-demand
dimension: program
questions:
  - id: parts-list-net-demand
    title: 多层物料清单的净需求
    kind: code
    difficulty: hard
    locale: zh
    language: python
    prompt: |
      `shortages(bom, stock, orders)` 计算要采购的原料，返回 `{原料: 数量}`，只含数量大于 0 的。

      - `bom[物料]` 是 `(批量, [(子件, 每批用量), …])`：该物料只能整批生产，每批产出“批量”个。同一子件可以在列表里出现多次。不在 `bom` 里的是原料。
      - `orders` 是 `(物料, 数量)` 的列表，可以重复，也可以直接订半成品或原料。
      - 每种物料先汇总**全部**来源的需求，再扣掉 `stock` 里的库存，不足的部分向上取整到整批生产（原料则按缺口采购）。
      - 从订单里的物料出发能走到循环引用时抛出 `ValueError`，不论库存是否够用；走不到的循环不用管。
      - 不得修改入参。层数不超过 60，但共用的半成品很多，要在一秒内算完。
    files:
      demand.py: |
        from collections import Counter


        def _parents_first(bom, roots):
            order, path, done = [], set(), set()

            def visit(item):
                if item in path:
                    raise ValueError(f"循环引用：{item}")
                if item in done:
                    return
                path.add(item)
                done.add(item)
                order.append(item)
                for child, _ in bom.get(item, (1, []))[1]:
                    visit(child)
                path.remove(item)

            for root in roots:
                visit(root)
            return order


        def shortages(bom, stock, orders):
            need = Counter()
            for item, quantity in orders:
                need[item] += quantity
            missing = {}
            for item in _parents_first(bom, list(need)):
                net = need[item] - stock.get(item, 0)
                if item not in bom:
                    if net > 0:
                        missing[item] = net
                    continue
                size, children = bom[item]
                runs = -(-net // size)
                need.update({child: runs * each for child, each in children})
            return missing
    tests:
      - name: 整批生产并扣库存
        call: 'shortages({"桌": (2, [("板", 3)])}, {"桌": 1, "板": 2}, [("桌", 3), ("桌", 1)])'
        expect: {板: 4}
      - name: 共用的半成品先汇总
        call: 'shortages({"车": (1, [("轴", 1), ("轮", 1)]), "轮": (1, [("轴", 2)]), "轴": (2, [("钢", 5)])}, {}, [("车", 1)])'
        expect: {钢: 10}
      - name: 订单里半成品在前
        call: 'shortages({"车": (1, [("轴", 1)]), "轴": (5, [("钢", 1)])}, {}, [("轴", 4), ("车", 7)])'
        expect: {钢: 3}
      - name: 多余的库存不能拆成原料
        call: 'shortages({"轴": (1, [("钢", 2)])}, {"轴": 9}, [("轴", 1), ("钢", 5)])'
        expect: {钢: 5}
      - name: 子件重复出现
        call: 'shortages({"柜": (1, [("钉", 4), ("钉", 6)])}, {}, [("柜", 2)])'
        expect: {钉: 20}
      - name: 有库存也要报循环
        call: 'shortages({"a": (1, [("b", 1)]), "b": (1, [("a", 1)])}, {"a": 5}, [("a", 1)])'
        raises: ValueError
      - name: 走不到的循环且库存不变
        setup: |
          stock = {"钢": 3}
        call: '[shortages({"a": (1, [("a", 1)])}, stock, [("钢", 3)]), stock]'
        expect: [{}, {钢: 3}]
      - name: 四十层共用
        setup: |
          bom = {f"{x}{n}": (1, [(f"a{n + 1}", 1), (f"b{n + 1}", 1)]) for n in range(40) for x in "ab"}
        call: shortages(bom, {}, [("a0", 1)])
        expect: {a40: 549755813888, b40: 549755813888}
    reference:
      - old: |2
                  done.add(item)
                  order.append(item)
        new: |2
                  done.add(item)
      - old: |2
                  path.remove(item)
        new: |2
                  path.remove(item)
                  order.insert(0, item)
      - old: |2
                  runs = -(-net // size)
                  need.update({child: runs * each for child, each in children})
        new: |2
                  runs = max(0, -(-net // size))
                  for child, each in children:
                      need[child] += runs * each
    also_right:
      - - old: |2
                    done.add(item)
                    order.append(item)
          new: |2
                    done.add(item)
        - old: |2
                    path.remove(item)
          new: |2
                    path.remove(item)
                    order.append(item)
        - old: return order
          new: return order[::-1]
        - old: |2
                    runs = -(-net // size)
                    need.update({child: runs * each for child, each in children})
          new: |2
                    runs = len(range(0, net, size))
                    for child, each in children:
                        need[child] += runs * each
    wrong:
      - - old: |2
                    runs = -(-net // size)
                    need.update({child: runs * each for child, each in children})
          new: |2
                    runs = max(0, -(-net // size))
                    for child, each in children:
                        need[child] += runs * each
      - - old: |2
                    done.add(item)
                    order.append(item)
          new: |2
                    done.add(item)
        - old: |2
                    path.remove(item)
          new: |2
                    path.remove(item)
                    order.insert(0, item)
        - old: |2
                    need.update({child: runs * each for child, each in children})
          new: |2
                    for child, each in children:
                        need[child] += runs * each
      - - old: |2
                    done.add(item)
                    order.append(item)
          new: |2
                    done.add(item)
        - old: |2
                    path.remove(item)
          new: |2
                    path.remove(item)
                    order.insert(0, item)
        - old: runs = -(-net // size)
          new: runs = max(0, -(-net // size))
