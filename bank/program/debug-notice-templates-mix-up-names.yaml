family: debug-notice-templates-mix-up-names
dimension: program
questions:
  - id: debug-notice-templates-mix-up-names
    title: 通知模板串了别人的内容
    kind: code
    form: long
    difficulty: hard
    locale: zh
    language: typescript
    prompt: |
      物业用这个模板引擎群发通知。有业主收到了别人的名字，有的通知里出现 `&amp;amp;`，改过的落款也不生效。请找出全部原因并修好，`Engine` 的公开方法不要改。

      - `{{a.b}}` 输出变量。第一段名字由内向外找，最近一层**有这个名字**的作用域说了算；值为 `null` 或不存在时输出空串。
      - `{{#each 列表 名字}}…{{/each}}` 的每一轮是一层新作用域；`{{#if 变量}}…{{/if}}` 不是。`{{#set 名字}}…{{/set}}` 把渲染出的片段存进当前这一层。
      - `{{> 模板名}}` 在一层新作用域里渲染另一个模板，用的总是最近一次 `define` 的内容。模板可以在条件里递归引用自己。
      - 来自数据的文字恰好转义一次，模板自身的文字从不转义，经过 `set` 也一样。`if` 把空片段、空列表和 JavaScript 的假值当作假。
      - `render` 不修改传入的数据，各次渲染互不影响。
    files: {$folder: before}
    entry: engine.ts
    prelude: |
      function once(source, data, globals) {
        const engine = new Engine(globals);
        engine.define('main', source);
        return engine.render('main', data);
      }
    tests:
      - name: 数据转义而模板不转义
        call: |-
          once('<b>{{a}}</b>{{n}}{{site}}', { a: 'x&y', n: 0 }, { site: '东区' })
        expect: "<b>x&amp;y</b>0东区"
      - name: 内层缺少的字段不向外找
        call: |-
          once('{{#each list p}}[{{p.name}}]{{/each}}', { p: { name: '张' }, list: [{ name: '李' }, {}] })
        expect: "[李][]"
      - name: 空值也会遮住外层
        call: |-
          once('{{a}}|{{b}}|{{c}}', { a: null, b: undefined }, { a: 1, b: 2, c: 3 })
        expect: "||3"
      - name: 片段只转义一次
        call: |-
          once('{{#set x}}<i>{{a}}</i>{{/set}}{{#set y}}{{x}}!{{/set}}{{y}}{{a}}', { a: '&' })
        expect: "<i>&amp;</i>!&amp;"
      - name: 空片段为假
        call: |-
          once('{{#set x}}{{a}}{{/set}}{{#if x}}有{{/if}}{{#set y}}0{{/set}}{{#if y}}零{{/if}}', {})
        expect: 零
      - name: 片段留在自己那一层
        call: |-
          once('{{#each list n}}{{#if n}}{{#set x}}内{{/set}}{{/if}}{{x}}{{/each}}{{x}}', { list: [1, 0], x: '外' })
        expect: 内外外
      - name: 间接引用的落款改了就生效
        setup: |
          const e = new Engine();
          e.define('a', '正文{{> b}}'); e.define('b', '{{> c}}'); e.define('c', '旧');
          const first = e.render('a');
          e.define('c', '新');
        call: |-
          [first, e.render('a')]
        expect: [正文旧, 正文新]
      - name: 递归到叶子为止
        setup: |
          const e = new Engine();
          e.define('t', '({{n.id}}{{#if n.kids}}{{#each n.kids n}}{{> t}}{{/each}}{{/if}})');
        call: |-
          e.render('t', { n: { id: 1, kids: [{ id: 2, kids: [{ id: 3 }] }, { id: 4 }] } })
        expect: "(1(2(3))(4))"
    reference:
      - path: scope.ts
        old: |2
              let value: any = this.names.get(path[0]);
              for (const key of path.slice(1)) value = value?.[key];
              return value ?? this.parent?.lookup(path);
        new: |2
              if (!this.names.has(path[0])) return this.parent?.lookup(path);
              return path.slice(1).reduce((value: any, key) => value?.[key], this.names.get(path[0]));
      - path: render.ts
        old: |2
                node.body ??= load(node.name);
        new: |2
                node.body = load(node.name);
      - path: render.ts
        old: |2
              scope.set(subject, renderNodes(block.body, scope, load));
        new: |2
              const html = renderNodes(block.body, scope, load);
              scope.set(subject, html && new Markup(html));
    also_right:
      - - path: scope.ts
          old: |2
                let value: any = this.names.get(path[0]);
                for (const key of path.slice(1)) value = value?.[key];
                return value ?? this.parent?.lookup(path);
          new: |2
                if (!this.names.has(path[0])) return this.parent?.lookup(path);
                return path.slice(1).reduce((value: any, key) => value?.[key], this.names.get(path[0]));
        - path: render.ts
          old: |2
                  node.body ??= load(node.name);
          new: |2
                  node.body = load(node.name);
        - path: render.ts
          old: |2
                scope.set(subject, renderNodes(block.body, scope, load));
          new: |2
                const html = renderNodes(block.body, scope, load);
                scope.set(subject, html === '' ? null : new Markup(html));
    wrong:
      - - path: scope.ts
          old: |2
                let value: any = this.names.get(path[0]);
                for (const key of path.slice(1)) value = value?.[key];
                return value ?? this.parent?.lookup(path);
          new: |2
                if (!this.names.has(path[0])) return this.parent?.lookup(path);
                return path.slice(1).reduce((value: any, key) => value?.[key], this.names.get(path[0]));
        - path: render.ts
          old: |2
                  node.body ??= load(node.name);
          new: |2
                  node.body = load(node.name);
        - path: render.ts
          old: |2
                scope.set(subject, renderNodes(block.body, scope, load));
          new: |2
                const html = renderNodes(block.body, scope, load);
                scope.set(subject, new Markup(html));
      - - path: render.ts
          old: |2
                  node.body ??= load(node.name);
          new: |2
                  node.body = load(node.name);
        - path: render.ts
          old: |2
                scope.set(subject, renderNodes(block.body, scope, load));
          new: |2
                const html = renderNodes(block.body, scope, load);
                scope.set(subject, html && new Markup(html));
      - - path: scope.ts
          old: |2
                let value: any = this.names.get(path[0]);
                for (const key of path.slice(1)) value = value?.[key];
                return value ?? this.parent?.lookup(path);
          new: |2
                if (!this.names.has(path[0])) return this.parent?.lookup(path);
                return path.slice(1).reduce((value: any, key) => value?.[key], this.names.get(path[0]));
        - path: render.ts
          old: |2
                scope.set(subject, renderNodes(block.body, scope, load));
          new: |2
                const html = renderNodes(block.body, scope, load);
                scope.set(subject, html && new Markup(html));
      - - path: scope.ts
          old: |2
                let value: any = this.names.get(path[0]);
                for (const key of path.slice(1)) value = value?.[key];
                return value ?? this.parent?.lookup(path);
          new: |2
                if (!this.names.has(path[0])) return this.parent?.lookup(path);
                return path.slice(1).reduce((value: any, key) => value?.[key], this.names.get(path[0]));
        - path: render.ts
          old: |2
                  node.body ??= load(node.name);
          new: |2
                  node.body = load(node.name);
