export function Logo() {
  return (
    <h1 className="logo">
      <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={26} height={26} />
      복덕
    </h1>
  );
}
