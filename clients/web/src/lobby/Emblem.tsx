/** The picture on a game's box in the lobby. */
export function Emblem({ game }: { game: string }) {
  return game === "duel" ? (
    <svg viewBox="0 0 200 70" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <rect width="200" height="70" fill="#e9b872" />
      <circle cx="104" cy="26" r="15" fill="#fbe7b2" />
      <path d="M8 62 46 16l38 46zM62 62l24-28 24 28z" fill="#b5763a" />
      <path d="m46 16 38 46H56zM86 34l24 28H92z" fill="#8d5526" />
      <path
        d="m124 30 32-14 32 14zM126 32h60v4h-60zM129 37h6v21h-6zM145 37h6v21h-6zM161 37h6v21h-6zM177 37h6v21h-6zM122 58h68v4h-68z"
        fill="#fff8e8"
      />
      <rect y="62" width="200" height="8" fill="#6f431f" />
    </svg>
  ) : (
    <svg viewBox="0 0 200 70" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <rect width="200" height="70" fill="#a9cbd9" />
      <rect x="90" y="54" width="110" height="16" fill="#39708c" />
      <path d="M0 50h92l18 20H0z" fill="#8d9163" />
      <path d="M22 42h46l-5 9H27zM33 33h20l3 8H30zM52 35h26v3H52z" fill="#343b2c" />
      <path d="M122 48h66l-9 9h-51zM140 40h28v8h-28zM150 29h7v11h-7z" fill="#27363f" />
      <path d="m84 17 12-1 5-11h4l-1 11 12 1q5 2 0 4l-12 1 1 11h-4l-5-11-12-1-3 4h-2v-12h2z" fill="#4c5c66" />
    </svg>
  );
}
