#include "widgets/hex/HexProfile.h"

#include "core/edit/hex/LiveBoard.h"
#include "core/hex/HexTrace.h"
#include "core/hex/HexWords.h"
#include "widgets/cartography/HexSymbols.h"
#include "widgets/scene/HexInk.h"
#include "widgets/view/SketchPainter.h"

#include <QPainter>

namespace defilade {
namespace {

QColor colourOf(HexKind terrain)
{
    return std::array<QRgb, 11>{0,        0x8fbcd8, 0x648c50, 0x9c7358, 0xb08a70, 0xe3c54f,
                                0xa3b56a, 0x7dbba3, 0x8d8578, 0xa5a098, 0x93b96f}[int(terrain)];
}

/// One hex's stretch of the chart, in ranges from the viewer.
struct Column {
    Hex hex;
    double from;
    double to;
};

class LevelChart {
public:
    LevelChart(QPainter& painter, const HexSurvey& survey, const HexReading& reading, QRectF plot)
        : m_painter(painter),
          m_survey(survey),
          m_map(survey.map()),
          m_reading(reading),
          m_rules(hexRuleSet(survey.board().rules)),
          m_plot(plot)
    {
        const HexLine line = reading.line;
        m_columns.push_back({line.from.hex, -0.5, 0.5});
        for (const HexStep& step : HexTrace(line.from.hex, line.to.hex).steps())
            addStep(step);
        if (reading.ruling.range > 0)
            m_columns.push_back({line.to.hex, reading.ruling.range - 0.5, reading.ruling.range + 0.5});
        std::tie(m_lowest, m_highest) = std::minmax(reading.evidence.heights[0], reading.evidence.heights[1]);
        for (const Column& column : m_columns) {
            m_lowest =
                std::min<double>(m_lowest, m_map[column.hex].level +
                                               (m_rules.hasFloors ? m_map[column.hex].lowestFloor() : 0));
            m_highest = std::max(m_highest, m_map[column.hex].level + riseOf(column.hex));
        }
        const double span = std::max(2.0, m_highest - m_lowest);
        m_highest = m_lowest + span * 1.12;
        m_lowest -= span * 0.12;
    }

    void paint()
    {
        paintLevels();
        for (const Column& column : m_columns)
            paintColumn(column);
        paintNames();
        m_painter.setRenderHint(QPainter::Antialiasing);
        paintLine();
    }

private:
    /// Two hexes at one range share its width.
    void addStep(const HexStep& step)
    {
        std::vector<Hex> hexes;
        for (const Hex hex : {step.main, step.other})
            if (m_map.has(hex) && (hex == step.main || step.contact >= Contact::Edge || effectOf(hex)))
                hexes.push_back(hex);
        const MapPoint start = m_survey.frame().centreOf(m_reading.line.from.hex);
        std::ranges::stable_sort(hexes, {}, [&](Hex hex) {
            return std::round(distance(start, m_survey.frame().centreOf(hex)).value);
        });
        const double width = 1.0 / double(std::max<std::size_t>(1, hexes.size()));
        for (double from = step.range - 0.5; const Hex hex : hexes)
            m_columns.push_back({hex, std::exchange(from, from + width), from});
    }

    std::optional<HexReason> effectOf(Hex hex) const
    {
        for (const HexEvidence::Finding& finding : m_reading.evidence.findings)
            if (finding.hex == hex && finding.effect != HexReason::None)
                return finding.effect;
        return {};
    }

    double riseOf(Hex hex) const { return m_rules.riseOf(m_map[hex], m_survey.board().options); }
    double xOf(double range) const
    {
        return m_plot.left() + m_plot.width() * (range + 0.5) / (m_reading.ruling.range + 1);
    }
    double yOf(double level) const
    {
        return m_plot.bottom() - m_plot.height() * (level - m_lowest) / (m_highest - m_lowest);
    }

    void paintLevels()
    {
        const double text = m_painter.fontMetrics().height();
        const int every = int(std::ceil(text * (m_highest - m_lowest) / std::max(1.0, m_plot.height())));
        for (int level = int(std::ceil(m_lowest / every)) * every; level <= m_highest; level += every) {
            const double y = std::round(yOf(level));
            m_painter.setPen(QColor(0, 0, 0, 26));
            m_painter.drawLine(QLineF(m_plot.left(), y, m_plot.right(), y));
            m_painter.setPen(ink::chartLettering);
            m_painter.drawText(QRectF(0, y - text / 2, m_plot.left() - 5, text),
                               Qt::AlignRight | Qt::AlignVCenter, QString::number(level));
        }
    }

    void paintColumn(const Column& column)
    {
        const HexFace face = m_map[column.hex];
        const auto band = [&](double bottom, double top, double inset = 0) {
            const double aside = inset * (column.to - column.from);
            return QRectF(QPointF(std::round(xOf(column.from + aside)), std::round(yOf(top))),
                          QPointF(std::round(xOf(column.to - aside)), std::round(yOf(bottom))));
        };
        const auto [lowest, highest] = m_survey.levels();
        const QRectF ground = band(m_lowest, face.level);
        m_painter.fillRect(ground, levelColour(double(face.level - lowest) / std::max(4, highest - lowest)));
        m_painter.fillRect(QRectF(ground.topLeft(), QSizeF(ground.width(), 1)), QColor(0x6b, 0x4a, 0x32));
        if (ground.width() > 5)
            m_painter.fillRect(QRectF(ground.topLeft(), QSizeF(1, ground.height())), QColor(0, 0, 0, 30));
        if (face.isDepression && m_rules.hasFloors)
            m_painter.fillRect(band(face.level - 1, face.level, 0.22), QColor(0xc9, 0xdd, 0xe6));
        if (riseOf(column.hex) > 0)
            m_painter.fillRect(band(face.level, face.level + riseOf(column.hex), 0.12),
                               colourOf(face.terrain));
        else if (face.terrain != HexKind::Open)
            m_painter.fillRect(band(face.level, face.level, 0.06).adjusted(0, -4, 0, 0),
                               colourOf(face.terrain));

        const std::optional<HexReason> effect = effectOf(column.hex);
        const QRectF whole = band(m_lowest, m_highest);
        if (std::ranges::contains(m_reading.evidence.blindHexes, column.hex))
            m_painter.fillRect(whole, faded(hexink::blind, 60));
        if (effect == HexReason::Obstacle)
            m_painter.fillRect(whole, faded(hexink::blocked, 55));
        if (effect == HexReason::Hindrance) {
            m_painter.fillRect(whole, faded(hexink::hindered, 40));
            m_painter.setPen(hexink::hindered);
            if (whole.width() >= 14)
                m_painter.drawText(whole, Qt::AlignHCenter | Qt::AlignTop, QStringLiteral("+1"));
        }
    }

    /// The ends first, then the hexes that matter, then as many more as fit.
    void paintNames()
    {
        std::vector<Column> columns = m_columns;
        std::ranges::stable_sort(columns, {}, [&](const Column& column) {
            return column.hex == m_reading.line.from.hex || column.hex == m_reading.line.to.hex ? 0
                   : effectOf(column.hex)                                                       ? 1
                                                                                                : 2;
        });
        QList<QRectF> taken;
        m_painter.setPen(ink::chartLettering);
        for (const Column& column : columns) {
            const QString name = m_map.nameOf(column.hex);
            QRectF box(0, m_plot.bottom() + 1, m_painter.fontMetrics().horizontalAdvance(name) + 5,
                       m_painter.fontMetrics().height());
            box.moveRight(std::min(xOf((column.from + column.to) / 2) + box.width() / 2, m_plot.right() + 8));
            if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            taken << box;
            m_painter.drawText(box, Qt::AlignCenter, name);
        }
    }

    void paintLine()
    {
        const HexEvidence& evidence = m_reading.evidence;
        const Hex viewer = m_reading.line.from.hex;
        m_painter.setPen(QPen(hexink::blocked, 4, Qt::SolidLine, Qt::FlatCap));
        for (const HexEdge wall : evidence.walls) {
            const double x =
                xOf((rangeBetween(viewer, wall.hex) + rangeBetween(viewer, wall.beyond())) / 2.0);
            m_painter.drawLine(QLineF(x, yOf(evidence.heights[0]), x, yOf(evidence.heights[0] + 0.5)));
        }
        const QColor colour = hexink::of(m_reading.ruling);
        const std::array ends{QPointF(xOf(0), yOf(evidence.heights[0])),
                              QPointF(xOf(m_reading.ruling.range), yOf(evidence.heights[1]))};
        m_painter.setPen(QPen(colour, 2, m_reading.ruling.isClear() ? Qt::SolidLine : Qt::DashLine));
        m_painter.drawLine(ends[0], ends[1]);
        for (const int end : {1, 0}) {
            if (evidence.isUpSlope[end]) {
                m_painter.setPen(QPen(ink::chartLettering, 1, Qt::DotLine));
                m_painter.drawLine(ends[end], QPointF(ends[end].x(), yOf(std::floor(evidence.heights[end]))));
                m_painter.drawText(QRectF(ends[end] + QPointF(end == 0 ? 11 : -61, -16), QSizeF(50, 16)),
                                   Qt::AlignBottom | (end == 0 ? Qt::AlignLeft : Qt::AlignRight),
                                   levelText(evidence.heights[end]));
            }
            m_painter.save();
            m_painter.translate(ends[end]);
            m_painter.scale(0.8, 0.8);
            paintBadge(m_painter, {{},
                                   end == 0 ? Sketch::Badge::Glyph::Eye : Sketch::Badge::Glyph::Target,
                                   end == 0 ? hexink::blocked : colour});
            m_painter.restore();
        }
    }

    QPainter& m_painter;
    const HexSurvey& m_survey;
    const HexMap& m_map;
    const HexReading& m_reading;
    const HexRuleSet& m_rules;
    QRectF m_plot;
    std::vector<Column> m_columns;
    double m_lowest = 0;
    double m_highest = 0;
};

} // namespace

HexProfile::HexProfile(const LiveBoard& board) : m_board(board)
{
    setObjectName("hex-profile");
    setAccessibleName(tr("Levels along the hex sight line"));
    connect(&board, &LiveBoard::changed, this, qOverload<>(&QWidget::update));
}

void HexProfile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), ink::chartPaper);
    if (!m_board.reading()) {
        painter.setPen(ink::chartLettering);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_board.board()
                             ? tr("Press Y, and drag from hex to hex.")
                             : tr("Choose a rule set in the tool bar, press Y, and drag from hex to hex."));
        return;
    }
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    const double text = painter.fontMetrics().height();
    LevelChart(painter, *m_board.survey(), *m_board.reading(),
               QRectF(rect()).adjusted(2.2 * text, 8, -10, -text - 3))
        .paint();
}

} // namespace defilade
