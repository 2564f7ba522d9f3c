"""What a message asks for."""

from enum import StrEnum


class Intent(StrEnum):
    TERM_DEFINITION = "TERM_DEFINITION"
    LEGAL_INQUIRY = "LEGAL_INQUIRY"
    MARKET_INQUIRY = "MARKET_INQUIRY"
    PRICE_EVALUATION = "PRICE_EVALUATION"
    PROPERTY_SEARCH = "PROPERTY_SEARCH"
    PROPERTY_RECOMMENDATION = "PROPERTY_RECOMMENDATION"
    PROPERTY_INFRA_ANALYSIS = "PROPERTY_INFRA_ANALYSIS"
    BUILDING_REGISTRY = "BUILDING_REGISTRY"
    LOAN_SEARCH = "LOAN_SEARCH"
    LOAN_COMPARISON = "LOAN_COMPARISON"
    POLICY_INQUIRY = "POLICY_INQUIRY"
    COST_CALCULATION = "COST_CALCULATION"
    ROI_CALCULATION = "ROI_CALCULATION"
    RISK_ANALYSIS = "RISK_ANALYSIS"
    CONTRACT_CREATION = "CONTRACT_CREATION"
    CONTRACT_REVIEW = "CONTRACT_REVIEW"
    COMPREHENSIVE = "COMPREHENSIVE"
    IRRELEVANT = "IRRELEVANT"
    UNCLEAR = "UNCLEAR"

    @property
    def label(self) -> str:
        """The name that chat clients show, or test for in the last two cases."""
        return _LABELS[self]


_LABELS = {
    Intent.TERM_DEFINITION: "용어설명",
    Intent.LEGAL_INQUIRY: "법률상담",
    Intent.MARKET_INQUIRY: "시세조회",
    Intent.PRICE_EVALUATION: "가격평가",
    Intent.PROPERTY_SEARCH: "매물검색",
    Intent.PROPERTY_RECOMMENDATION: "매물추천",
    Intent.PROPERTY_INFRA_ANALYSIS: "주변환경",
    Intent.BUILDING_REGISTRY: "건축물대장",
    Intent.LOAN_SEARCH: "대출상담",
    Intent.LOAN_COMPARISON: "대출비교",
    Intent.POLICY_INQUIRY: "정책조회",
    Intent.COST_CALCULATION: "비용계산",
    Intent.ROI_CALCULATION: "수익률계산",
    Intent.RISK_ANALYSIS: "리스크분석",
    Intent.CONTRACT_CREATION: "계약서작성",
    Intent.CONTRACT_REVIEW: "계약서검토",
    Intent.COMPREHENSIVE: "종합분석",
    Intent.IRRELEVANT: "irrelevant",
    Intent.UNCLEAR: "unclear",
}
