"""Answering a draft, and fetching the document."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/v1", tags=["approvals"])
