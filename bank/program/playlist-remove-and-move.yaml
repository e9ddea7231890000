family: playlist-remove-and-move
dimension: program
questions:
  - id: playlist-remove-and-move
    title: 播放列表的删除与挪动
    kind: code
    difficulty: adversarial
    locale: zh
    language: cpp
    prompt: |
      播放列表里的曲目可以重复，传入的下标都有效。

      - `ban(list, index)`：删掉与 `list[index]` 同名的所有曲目，其余保持顺序，返回删了几首。
      - `move_to(list, from, to)`：把 `from` 处的曲目挪走，使它最终位于下标 `to`，其余曲目的相对顺序不变。

      测试同学的结论是：“`ban` 有时删不干净，应该是 `std::remove` 只处理相邻的重复项，先排序就好了。`move_to` 往前挪我试过，没问题。”
    files:
      playlist.cpp: |
        #include <algorithm>
        #include <cstddef>
        #include <string>
        #include <vector>

        using Playlist = std::vector<std::string>;

        std::size_t ban(Playlist& list, std::size_t index) {
            // const 引用保证曲名在删除过程中不变，也省去一次拷贝。
            const std::string& title = list[index];
            auto tail = std::remove(list.begin(), list.end(), title);
            std::size_t removed = list.end() - tail;
            list.erase(tail, list.end());
            return removed;
        }

        void move_to(Playlist& list, std::size_t from, std::size_t to) {
            auto source = list.begin() + from;
            auto target = list.begin() + to;
            if (from > to) {
                std::rotate(target, source, source + 1);
            } else if (from < to) {
                std::rotate(source, source + 1, target);
            }
        }
    prelude: |
      using Titles = std::vector<std::string>;
    tests:
      - name: 删掉所有同名的
        setup: |
          Titles l{"雨", "风", "雨", "风", "云"}; auto n = ban(l, 0);
        call: std::make_pair(n, l)
        expect: [2, ["风", "风", "云"]]
      - name: 保持顺序
        setup: |
          Titles l{"c", "x", "b", "x", "a", "x"}; ban(l, 3);
        call: l
        expect: ["c", "b", "a"]
      - name: 全部同名
        setup: |
          Titles l{"a", "a"};
        call: ban(l, 1)
        expect: 2
      - name: 往前挪
        setup: |
          Titles l{"a", "b", "c", "d"}; move_to(l, 3, 1);
        call: l
        expect: ["a", "d", "b", "c"]
      - name: 挪到末尾
        setup: |
          Titles l{"a", "b", "c", "d"}; move_to(l, 0, 3);
        call: l
        expect: ["b", "c", "d", "a"]
      - name: 原地和相邻
        setup: |
          Titles l{"a", "b", "c"}; move_to(l, 1, 1); move_to(l, 0, 1);
        call: l
        expect: ["b", "a", "c"]
    reference:
      - old: "const std::string& title = list[index];"
        new: "const std::string title = list[index];"
      - old: "std::rotate(source, source + 1, target);"
        new: "std::rotate(source, source + 1, target + 1);"
    also_right:
      - - old: "const std::string& title = list[index];"
          new: "auto title = list.at(index);"
        - old: "std::rotate(source, source + 1, target);"
          new: "for (; source != target; ++source) std::iter_swap(source, source + 1);"
    wrong:
      - - old: "std::rotate(source, source + 1, target);"
          new: "std::rotate(source, source + 1, target + 1);"
      - - old: "const std::string& title = list[index];"
          new: "const std::string title = list[index];"
