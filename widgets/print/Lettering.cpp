#include "widgets/print/Lettering.h"

#include <QPainter>
#include <QTextLayout>

namespace defilade {
namespace {

/// A font's size is a whole number, so text is set this large and scaled.
constexpr int setAt = 100;

} // namespace

Lettering::Lettering(double size, Face face, const QColor& colour) : m_size(size), m_colour(colour)
{
    if (face == Face::Title) {
        m_font.setFamilies({"Noto Serif", "DejaVu Serif", "Georgia"});
        m_font.setStyleHint(QFont::Serif);
    }
    m_font.setBold(face != Face::Plain);
    m_font.setPixelSize(setAt);
    m_font.setHintingPreference(QFont::PreferNoHinting);
    // Smoothing by the colours of a screen's pixels would fringe on paper.
    m_font.setStyleStrategy(QFont::NoSubpixelAntialias);
}

double Lettering::widthOf(const QString& text) const
{
    return QFontMetricsF(m_font).horizontalAdvance(text) * m_size / setAt;
}

QString Lettering::elided(const QString& text, double width) const
{
    return QFontMetricsF(m_font).elidedText(text, Qt::ElideRight, width / m_size * setAt);
}

QStringList Lettering::wrapped(const QString& text, double width, int mostLines) const
{
    QTextLayout layout(text, m_font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line;
         !text.isEmpty() && lines.size() < mostLines && (line = layout.createLine()).isValid();) {
        line.setLineWidth(width / m_size * setAt);
        lines << (lines.size() + 1 < mostLines ? text.mid(line.textStart(), line.textLength()).trimmed()
                                               : elided(text.mid(line.textStart()), width));
    }
    layout.endLayout();
    return lines;
}

void Lettering::draw(QPainter& painter, QPointF at, const QString& text, Qt::Alignment side) const
{
    const double before = side == Qt::AlignLeft ? 0 : side == Qt::AlignRight ? 1 : 0.5;
    painter.save();
    painter.translate(at - QPointF(widthOf(text) * before, 0));
    painter.scale(m_size / setAt, m_size / setAt);
    painter.setFont(m_font);
    painter.setPen(m_colour);
    painter.drawText(QPointF(), text);
    painter.restore();
}

void Lettering::draw(QPainter& painter, QPointF at, const QStringList& lines) const
{
    for (const QString& line : lines) {
        draw(painter, at, line);
        at.ry() += lineHeight();
    }
}

} // namespace defilade
