"""Reading the loaded statutes."""

from fastapi import APIRouter

router = APIRouter(prefix="/api/v1", tags=["laws"])
