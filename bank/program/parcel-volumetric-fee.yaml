family: parcel-volumetric-fee
dimension: program
questions:
  - id: parcel-volumetric-fee
    title: 按体积重量计算快递运费
    kind: code
    difficulty: easy
    locale: zh
    language: python
    prompt: |
      `fee(parcels, zone)` 返回一票快递的运费（整数，单位：分）。每个包裹是 `(克, 长, 宽, 高)`，都是正整数，尺寸单位为厘米。

      - 体积重量（千克）= 长 × 宽 × 高 ÷ 6000，不舍去零头。每个包裹各自取实重与体积重量中较大者，再全部相加，得到计费重量。
      - 首重 1 千克；超出部分每 0.5 千克收一次续重费，不足 0.5 千克按 0.5 千克计。各区价格以 `RATES` 为准。
      - 最长边超过 100 厘米的包裹，每件加收 1500 分。
      - 没有包裹时运费为 0。区域不存在时一律抛出 `ValueError`。

      客服转来一句话：“有位客户寄的是个小盒子，好像也被多收了 15 元？我不太懂计费，麻烦看看。”
    files:
      freight.py: |
        from fractions import Fraction
        from math import ceil

        RATES = {"同城": (800, 100), "省内": (1000, 150), "省外": (1400, 300)}
        OVERSIZE_FEE = 1500


        def _grams(parcel):
            grams, length, width, height = parcel
            return max(grams, length * width * height // 6000 * 1000)


        def _oversize(parcel):
            return max(parcel) > 100


        def fee(parcels, zone):
            if zone not in RATES:
                raise ValueError(zone)
            if not parcels:
                return 0
            first, extra = RATES[zone]
            grams = sum(_grams(parcel) for parcel in parcels)
            steps = max(0, ceil(Fraction(grams - 1000, 500)))
            surcharge = OVERSIZE_FEE * sum(map(_oversize, parcels))
            return first + steps * extra + surcharge
    tests:
      - name: 首重以内
        call: fee([(90, 10, 10, 10)], "同城")
        expect: 800
      - name: 按实重续重
        call: fee([(2001, 10, 10, 10)], "省外")
        expect: 2300
      - name: 体积重量有零头
        call: fee([(50, 30, 20, 16)], "省内")
        expect: 1300
      - name: 只超出不到一克
        call: fee([(50, 19, 79, 4)], "同城")
        expect: 900
      - name: 逐件取较大者
        call: fee([(2000, 5, 5, 5), (10, 30, 20, 20)], "同城")
        expect: 1400
      - name: 超长件
        call: fee([(10, 2, 101, 2), (10, 100, 2, 2)], "同城")
        expect: 2300
      - name: 没有包裹
        call: fee([], "省内")
        expect: 0
      - name: 未知区域
        call: fee([], "海外")
        raises: ValueError
    reference:
      - old: return max(grams, length * width * height // 6000 * 1000)
        new: return max(grams, Fraction(length * width * height, 6))
      - old: return max(parcel) > 100
        new: return max(parcel[1:]) > 100
    also_right:
      - - old: return max(grams, length * width * height // 6000 * 1000)
          new: return max(grams, Fraction(length * width * height, 6000) * 1000)
        - old: return max(parcel) > 100
          new: return sorted(parcel[1:])[-1] > 100
    wrong:
      - - old: return max(parcel) > 100
          new: return max(parcel[1:]) > 100
      - - old: return max(grams, length * width * height // 6000 * 1000)
          new: return max(grams, Fraction(length * width * height, 6))
      - - old: return max(grams, length * width * height // 6000 * 1000)
          new: return max(grams, length * width * height // 6)
        - old: return max(parcel) > 100
          new: return max(parcel[1:]) > 100
