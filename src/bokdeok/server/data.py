"""Loading data, and what is loaded."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/v1", tags=["data"])
