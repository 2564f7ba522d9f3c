import { Component, type ReactNode } from "react";

/** Keeps the page up when a part of it cannot be fetched, as after an upgrade or offline. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  override render() {
    if (!this.state.failed) return this.props.children;
    return (
      <p className="notice danger" role="alert">
        이 부분을 불러오지 못했습니다.{" "}
        <button type="button" onClick={() => location.reload()}>
          새로 고침
        </button>
      </p>
    );
  }
}
