"""What a home's registered rights mean for a deposit."""

from bokdeok.documents.risk.findings import rights_findings

__all__ = ["rights_findings"]
