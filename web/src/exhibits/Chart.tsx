import {
  Bar,
  BarChart,
  CartesianGrid,
  Legend,
  Line,
  LineChart,
  Scatter,
  ScatterChart,
  Tooltip,
  XAxis,
  YAxis,
  type DotItemDotProps,
} from "recharts";
import type { Schemas } from "../api/types";
import { spellDay, spellNumber } from "../values/spelling";
import { shortWon, spellWon } from "../values/won";

type Trend = Schemas["Trend"];
type Deals = Schemas["Deals"];
type Repayment = Schemas["Repayment"];

const FRAME = {
  responsive: true,
  width: "100%",
  height: 240,
  margin: { top: 8, right: 12 },
} as const;
const AXIS = { tickLine: false, axisLine: false, tick: { fill: "var(--muted)", fontSize: 12 } };
const STILL = { isAnimationActive: false };
const GRID = <CartesianGrid vertical={false} stroke="var(--line)" />;
const TIP = { background: "var(--surface)", borderColor: "var(--line)", borderRadius: 12 };

const colour = (index: number) => `var(--series-${(index % 4) + 1})`;
const shortMonth = (iso: string) => iso.slice(2, 7).replace("-", ".");

export default function Chart({ exhibit }: { exhibit: Trend | Deals | Repayment }) {
  if (exhibit.kind === "trend") return <TrendChart {...exhibit} />;
  return exhibit.kind === "deals" ? <DealsChart {...exhibit} /> : <RepaymentChart {...exhibit} />;
}

function TrendChart({ title, unit, series }: Trend) {
  const points = series.flatMap((each) => each.points);
  const rows = [...new Set(points.map((point) => point.month))].sort().map((month) => ({
    month,
    points: series.map((each) => each.points.find((point) => point.month === month)),
  }));
  type Row = (typeof rows)[number];
  const [short, long] = unit === "지수" ? [spellNumber, spellNumber] : [shortWon, spellWon];
  return (
    <>
      <LineChart {...FRAME} data={rows} aria-label={title}>
        {GRID}
        <XAxis {...AXIS} dataKey="month" tickFormatter={shortMonth} minTickGap={20} />
        <YAxis
          {...AXIS}
          width="auto"
          domain={["auto", "auto"]}
          tickFormatter={(value) => short(value)}
        />
        <Tooltip
          contentStyle={TIP}
          labelFormatter={(month) => spellDay(String(month))}
          formatter={(value) => long(Number(value))}
        />
        {series.length > 1 && <Legend />}
        {series.map(({ name }, index) => (
          <Line
            {...STILL}
            key={name}
            name={name}
            dataKey={(row: Row) => row.points[index]?.value}
            stroke={colour(index)}
            strokeWidth={2}
            strokeDasharray={index < 4 ? undefined : "5 3"}
            dot={({ cx, cy, payload }: DotItemDotProps) =>
              cy != null && (
                <circle
                  cx={cx}
                  cy={cy}
                  r={3.5}
                  stroke={colour(index)}
                  strokeWidth={1.5}
                  fill={
                    (payload as Row).points[index]?.is_doubtful ? "var(--surface)" : colour(index)
                  }
                />
              )
            }
          />
        ))}
      </LineChart>
      {points.some((point) => point.is_doubtful) && (
        <p className="hint">속이 빈 점은 거래가 적거나 신고가 덜 끝난 달입니다.</p>
      )}
    </>
  );
}

function DealsChart({ title, deals }: Deals) {
  const rows = deals.map((deal) => ({ ...deal, time: Date.parse(deal.day) }));
  const day = (time: number) => new Date(time).toISOString().slice(2, 10).replaceAll("-", ".");
  return (
    <ScatterChart {...FRAME} aria-label={title}>
      {GRID}
      <XAxis
        {...AXIS}
        type="number"
        dataKey="time"
        domain={["dataMin", "dataMax"]}
        padding={{ left: 8, right: 8 }}
        tickFormatter={day}
        minTickGap={20}
      />
      <YAxis
        {...AXIS}
        dataKey="price"
        width="auto"
        domain={["auto", "auto"]}
        tickFormatter={shortWon}
      />
      <Tooltip content={({ payload }) => payload[0] && <DealTip {...payload[0].payload} />} />
      <Scatter {...STILL} data={rows} fill={colour(0)} fillOpacity={0.55} />
    </ScatterChart>
  );
}

function DealTip({ name, day, area, floor, price, rent }: Deals["deals"][number]) {
  return (
    <p className="tip">
      {name} {area}㎡{floor != null && ` ${floor}층`}
      <br />
      {spellDay(day)}
      <br />
      <b>
        {spellWon(price)}
        {rent ? ` / 월 ${spellWon(rent)}` : ""}
      </b>
    </p>
  );
}

function RepaymentChart({ title, years }: Repayment) {
  return (
    <BarChart {...FRAME} data={years} aria-label={title}>
      {GRID}
      <XAxis {...AXIS} dataKey="year" unit="년" minTickGap={16} />
      <YAxis {...AXIS} width="auto" tickFormatter={shortWon} />
      <Tooltip
        contentStyle={TIP}
        cursor={{ fill: "var(--sunken)" }}
        labelFormatter={(year) => `${year}년 차`}
        formatter={(value) => spellWon(Number(value))}
      />
      <Legend />
      <Bar {...STILL} stackId="year" dataKey="principal" name="원금" fill={colour(0)} />
      <Bar {...STILL} stackId="year" dataKey="interest" name="이자" fill={colour(1)} />
    </BarChart>
  );
}
