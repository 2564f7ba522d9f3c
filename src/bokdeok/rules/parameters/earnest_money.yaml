stamp_rate:
  label: 가장 낮은 금액 구간의 소장 인지액 비율
  unit: percent
  basis: [민사소송 등 인지법 제2조]
  source: statute text; dated from the year it was read in, though the figure is older
  confidence: high
  checked: 2026-12-31
  values:
    2026-01-01: 0.5

stamp_band:
  label: 소장 인지액의 가장 낮은 구간이 끝나는 청구 금액
  unit: won
  basis: [민사소송 등 인지법 제2조]
  source: statute text; dated from the year it was read in, though the figure is older
  confidence: high
  checked: 2026-12-31
  values:
    2026-01-01: 10000000
