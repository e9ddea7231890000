family: debug-deleted-keys-come-back
dimension: program
questions:
  - id: debug-deleted-keys-come-back
    title: 键值库里删掉的键又回来了
    kind: code
    form: long
    difficulty: hard
    locale: zh
    language: go
    prompt: |
      这是门店收银机上用的一个小型键值库。现场反馈：运行一段时间或断电重启之后，删掉的商品偶尔会重新出现，有的价格会变回旧值。原因可能不止一处，请全部修好，导出的 API 不要改。

      应有的行为：

      - 从外面看，它就是一个 map：`Get` 和 `Scan` 永远反映最后一次 `Put` 或 `Delete`。空字符串是合法的值，键和值可以含任意字节。
      - `Flush`、`Compact`，以及用同一个 `Disk` 再次 `Open`（相当于断电重启），无论以什么顺序、做多少次，都不改变读到的内容。
      - `Compact(n)` 把最新的 n 张表合成一张。全部的表都参与合并时，删除标记必须清掉，不再计入 `Stats`。
      - 日志末尾写了一半的记录在重启时丢弃，它之前的记录和重启之后的写入都不能丢。
    files: {$folder: before}
    entry: db.go
    prelude: |
      func tearLog(d *Disk, lost int) {
      	data := d.Read("log")
      	d.Write("log", data[:len(data)-lost])
      }
    tests:
      - name: 读到最后一次写入
        setup: |
          db := Open(NewDisk())
          db.Put("a", "1"); db.Put("b", "2"); db.Flush(); db.Put("a", ""); db.Delete("b"); db.Put("z", "9")
        call: |-
          db.Scan("a", "z")
        expect: ["a="]
      - name: 部分合并之后仍是已删除
        setup: |
          db := Open(NewDisk())
          db.Put("a", "1"); db.Flush(); db.Delete("a"); db.Flush(); db.Put("b", "2"); db.Flush(); db.Compact(2)
        call: |-
          db.Scan("a", "z")
        expect: ["b=2"]
      - name: 全量合并清掉删除标记
        setup: |
          db := Open(NewDisk())
          db.Put("a", "1"); db.Put("b", "2"); db.Flush(); db.Delete("a"); db.Flush(); db.Compact(5)
        call: |-
          db.Stats()
        expect: [1, 1]
      - name: 一百多张表之后重启
        setup: |
          d := NewDisk(); db := Open(d)
          for i := 1; i <= 105; i++ { db.Put("p", strconv.Itoa(i)); db.Flush() }
        call: |-
          Open(d).Get("p")
        expect: ["105", true]
      - name: 表很少但编号很大
        setup: |
          d := NewDisk(); db := Open(d)
          db.Put("a", "1"); db.Put("k", "1"); db.Flush()
          for i := 0; i < 7; i++ { db.Compact(1) }
          db.Put("b", "2"); db.Flush(); db.Delete("a"); db.Flush()
        call: |-
          Open(d).Scan("a", "z")
        expect: ["b=2", "k=1"]
      - name: 丢弃半条记录
        setup: |
          d := NewDisk(); db := Open(d)
          db.Put("a", "1"); db.Put("b", "22"); tearLog(d, 1)
        call: |-
          Open(d).Scan("a", "z")
        expect: ["a=1"]
      - name: 半条记录之后的写入经得起再次重启
        setup: |
          d := NewDisk(); db := Open(d)
          db.Put("a", "1"); db.Put("k", "5"); db.Put("b", "2222"); tearLog(d, 3)
          db = Open(d); db.Delete("a"); db.Put("c", "3")
        call: |-
          Open(d).Scan("a", "z")
        expect: ["c=3", "k=5"]
      - name: 连续重启不丢日志
        setup: |
          d := NewDisk(); Open(d).Put("a", "x\ny"); Open(d); Open(d)
        call: |-
          Open(d).Get("a")
        expect: ["x\ny", true]
    reference:
      - path: compact.go
        old: |
          		if !e.deleted {
        new: |
          		if !e.deleted || start > 0 {
      - path: table.go
        old: |
          func tableName(id int) string { return fmt.Sprintf("%s%d", tablePrefix, id) }
        new: |
          func tableName(id int) string { return fmt.Sprintf("%s%019d", tablePrefix, id) }
      - path: record.go
        old: |
          	entries, _ := decode(disk.Read(logName))
        new: |
          	data := disk.Read(logName)
          	entries, used := decode(data)
          	disk.Write(logName, data[:used])
    also_right:
      - - path: compact.go
          old: |
            		if !e.deleted {
          new: |
            		if !e.deleted || n < len(db.tables) {
        - path: table.go
          old: |
            func tableName(id int) string { return fmt.Sprintf("%s%d", tablePrefix, id) }
          new: |
            func tableName(id int) string { return fmt.Sprintf("%s%020d", tablePrefix, id) }
        - path: record.go
          old: |
            	entries, _ := decode(disk.Read(logName))
            	return entries
          new: |
            	entries, _ := decode(disk.Read(logName))
            	disk.Remove(logName)
            	for _, e := range entries {
            		disk.Append(logName, encode(e))
            	}
            	return entries
    wrong:
      - - path: table.go
          old: |
            func tableName(id int) string { return fmt.Sprintf("%s%d", tablePrefix, id) }
          new: |
            func tableName(id int) string { return fmt.Sprintf("%s%019d", tablePrefix, id) }
        - path: record.go
          old: |
            	entries, _ := decode(disk.Read(logName))
          new: |
            	data := disk.Read(logName)
            	entries, used := decode(data)
            	disk.Write(logName, data[:used])
      - - path: compact.go
          old: |
            		if !e.deleted {
          new: |
            		if !e.deleted || start > 0 {
        - path: record.go
          old: |
            	entries, _ := decode(disk.Read(logName))
          new: |
            	data := disk.Read(logName)
            	entries, used := decode(data)
            	disk.Write(logName, data[:used])
      - - path: compact.go
          old: |
            		if !e.deleted {
          new: |
            		if !e.deleted || start > 0 {
        - path: table.go
          old: |
            func tableName(id int) string { return fmt.Sprintf("%s%d", tablePrefix, id) }
          new: |
            func tableName(id int) string { return fmt.Sprintf("%s%019d", tablePrefix, id) }
