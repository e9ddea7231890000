family: refactor-task-board-without-mutation
dimension: program
questions:
  - id: refactor-task-board-without-mutation
    title: 看板状态改为不可变更新
    kind: code
    form: long
    difficulty: hard
    locale: zh
    language: javascript
    prompt: |
      看板的 `apply(state, action)` 现在就地修改状态，界面无法靠 `===` 判断哪里需要重绘，出错时还会留下改了一半的状态。请改成不可变更新：

      - `apply` 返回新状态，不修改 `state` 和 `action`（它们可能被深度冻结），新状态也不引用 `action` 里的数组或对象。
      - 结构共享：内容没变的部分必须沿用原来的对象，包括 `columns`、每一列、每列的 `cardIds`、`cards`、每张卡片、卡片的 `tags` 和 `blockedBy`。整个动作前后内容相同时，返回 `state` 本身。这两条对 `batch` 按它的最终结果算。
      - 状态的形状、各动作的结果、抛出的错误类型都不变。`views.js` 里的函数结果不变，并且也要能用于冻结的状态。
    files: {$folder: before}
    entry: board.js
    prelude: |
      function frozen(value) {
        if (value && typeof value === 'object') Object.values(Object.freeze(value)).forEach(frozen);
        return value;
      }
      const sampleCard = (id, tags, blockedBy) => ({ id, title: id, tags, priority: 0, blockedBy });
      const S = frozen({
        columns: [
          { name: '待办', limit: 3, done: false, cardIds: ['c1', 'c2', 'c3'] },
          { name: '完成', limit: null, done: true, cardIds: [] },
        ],
        cards: { c1: sampleCard('c1', ['a', 'b'], []), c2: sampleCard('c2', ['b'], []), c3: sampleCard('c3', [], ['c2', 'c1']) },
        nextId: 4,
      });
      const after = (action) => apply(S, frozen(action));
      function errorOf(action) {
        try { after(action); } catch (error) { return error.name; }
      }
    tests:
      - name: 在已满的列里调整顺序
        setup: |
          const n = after({ type: 'moveCard', id: 'c1', to: '待办', index: 1 });
        call: |-
          [outline(n), n.cards === S.cards, n.columns[1] === S.columns[1]]
        expect: [["待办：c2、c1、c3", "完成："], true, true]
      - name: 改标签只换受影响的卡片
        setup: |
          const n = after({ type: 'renameTag', from: 'a', to: 'b' });
        call: |-
          [n.cards.c1.tags, n.cards.c2 === S.cards.c2, n.cards.c1.blockedBy === S.cards.c1.blockedBy, n.columns === S.columns]
        expect: [[b], true, true, true]
      - name: 删除卡片时清理等待关系
        setup: |
          const n = after({ type: 'removeCard', id: 'c2' });
        call: |-
          [Object.keys(n.cards), n.cards.c3.blockedBy, n.cards.c1 === S.cards.c1, n.cards.c3.tags === S.cards.c3.tags]
        expect: [[c1, c3], [c1], true, true]
      - name: 内容没变就返回原状态
        call: |-
          [{ type: 'setTags', id: 'c1', tags: ['b', 'a', 'b'] }, { type: 'retitle', id: 'c1', title: ' c1 ' }, { type: 'sortColumn', name: '待办' }, { type: 'moveCard', id: 'c3', to: '待办' }, { type: 'block', id: 'c3', by: 'c1' }].map((a) => after(a) === S)
        expect: [true, true, true, true, true]
      - name: 批量动作按最终结果算
        setup: |
          const trip = [{ type: 'moveCard', id: 'c1', to: '完成' }, { type: 'moveCard', id: 'c1', to: '待办', index: 0 }];
          const n = after({ type: 'batch', actions: [...trip, { type: 'retitle', id: 'c2', title: '新' }] });
        call: |-
          [after({ type: 'batch', actions: trip }) === S, n.columns === S.columns, n.cards.c2.title]
        expect: [true, true, 新]
      - name: 在前面插入一列
        setup: |
          const n = after({ type: 'addColumn', name: '想法', index: 0 });
        call: |-
          [n.columns.length, n.columns[1] === S.columns[0], n.columns[2] === S.columns[1]]
        expect: [3, true, true]
      - name: 错误类型不变
        call: |-
          [{ type: 'addCard', column: '待办', title: 'x' }, { type: 'moveCard', id: 'c3', to: '完成' }, { type: 'block', id: 'c1', by: 'c3' }, { type: 'removeCard', id: 'c9' }].map(errorOf)
        expect: [RangeError, RangeError, RangeError, ReferenceError]
      - name: 新卡片不引用动作里的数组
        setup: |
          const tags = ['z'];
          const n = apply(S, { type: 'addCard', column: '完成', title: 'x', tags });
          tags.push('y');
        call: |-
          [n.cards.c4.tags, n.nextId, n.columns[0] === S.columns[0]]
        expect: [[z], 5, true]
      - name: 视图能读冻结的状态
        call: |-
          blockedCards(S)
        expect: [[c3, c1]]
    reference: {$folder: after}
    also_right:
      - board.js: {$file: other-1/board.js}
        views.js: {$file: after/views.js}
        share.js: {$file: after/share.js}
    wrong:
      - board.js: {$file: wrong-1/board.js}
        views.js: {$file: after/views.js}
        share.js: {$file: after/share.js}
      - board.js: {$file: after/board.js}
        views.js: {$file: after/views.js}
        share.js: {$file: wrong-2/share.js}
