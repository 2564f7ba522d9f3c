unfiled_penalty:
  label: 국세 무신고가산세율
  unit: percent
  basis: [국세기본법 제47조의2]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2021-01-01: 20

instalment_floor:
  label: 양도소득세를 나눠 낼 수 있는 세액 기준
  unit: won
  basis: [소득세법 제112조]
  source: statute text
  confidence: high
  checked: 2026-12-31
  values:
    2021-01-01: 10000000
