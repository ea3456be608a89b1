#include "widgets/print/Gauges.h"

#include "core/document/Readings.h"
#include "widgets/print/Lettering.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Gauges)
};

QPen hairline()
{
    return {printInk, 0.15, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin};
}

} // namespace

void drawScaleBar(QPainter& painter, QPointF at, Millimetres room, const PrintSetup& setup)
{
    const double most = room / setup.onPaper(1_m);
    const double power = std::pow(10.0, std::floor(std::log10(most)));
    const int lead = most / power >= 5 ? 5 : most / power >= 4 ? 4 : most / power >= 2 ? 2 : 1;
    const int steps = lead == 2 || lead == 4 ? 4 : 5;
    const Metres step{lead * power / steps};
    const double pitch = setup.onPaper(step).value;
    const bool inKilometres = step >= 1000_m;
    const Lettering figures(2.4);
    for (int index = 0; index <= steps; ++index) {
        const QPointF mark = at + QPointF(index * pitch, 0);
        const QString figure = QLocale().toString(step.value * index / (inKilometres ? 1000 : 1), 'g', 7);
        figures.draw(painter, mark - QPointF(0, 1), figure, Qt::AlignHCenter);
        painter.setPen(hairline());
        painter.setBrush(index % 2 == 0 ? printInk : Qt::white);
        if (index < steps)
            painter.drawRect(QRectF(mark, QSizeF(pitch, 1.4)));
        else
            figures.draw(painter, mark + QPointF(1.5, 1.5), inKilometres ? Text::tr("km") : Text::tr("m"));
    }
}

void drawCheckBar(QPainter& painter, QPointF at)
{
    const double length = checkBarLength.value;
    painter.fillRect(QRectF(at, QSizeF(length, 0.3)), printInk);
    painter.setPen(hairline());
    for (int mark = 0; mark <= int(length); mark += 5) {
        const QPointF foot = at + QPointF(std::clamp<double>(mark, 0.075, length - 0.075), 0);
        painter.drawLine(foot, foot - QPointF(0, mark % 50 == 0 ? 2 : mark % 10 == 0 ? 1.3 : 0.7));
    }
    const Lettering note(2);
    note.draw(painter, at + QPointF(0, 2.8),
              note.elided(Text::tr("This bar measures 100 mm when the sheet is printed at its true size."),
                          length));
}

void drawNorthArrow(QPainter& painter, QPointF centre, Millimetres radius, Degrees north)
{
    const double r = radius.value;
    painter.save();
    painter.translate(centre);
    painter.rotate(north.value);
    painter.setPen(hairline());
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(), r * 0.42, r * 0.42);
    for (const double side : {-1.0, 1.0}) {
        painter.setBrush(side < 0 ? printInk : Qt::white);
        painter.drawPolygon(QPolygonF({{0, -0.64 * r}, {0.25 * r * side, 0.56 * r}, {0, 0.3 * r}}));
    }
    //: North, on the arrow
    const QString letter = Text::tr("N");
    Lettering(r * 0.42, Lettering::Face::Title).draw(painter, {0, -0.72 * r}, letter, Qt::AlignHCenter);
    painter.restore();
}

QString scaleText(double scale)
{
    return "1:" + QLocale().toString(scale, 'f', 0);
}

} // namespace defilade
