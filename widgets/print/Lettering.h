#pragma once

#include <QColor>
#include <QFont>

class QPainter;

namespace defilade {

inline constexpr QColor printInk(0x26, 0x22, 0x1e);

/// Text at an exact size in the painter's own units, the same on any device.
class Lettering {
public:
    enum class Face { Plain, Bold, Title };

    explicit Lettering(double size, Face face = Face::Plain, const QColor& colour = printInk);

    double lineHeight() const { return m_size * 1.3; }
    double widthOf(const QString& text) const;
    QString elided(const QString& text, double width) const;
    /// No more than `mostLines`, the last of them elided.
    QStringList wrapped(const QString& text, double width, int mostLines) const;

    /// `at` is on the baseline: at the text's left, centre or right.
    void draw(QPainter& painter, QPointF at, const QString& text, Qt::Alignment side = Qt::AlignLeft) const;
    void draw(QPainter& painter, QPointF at, const QStringList& lines) const;

private:
    double m_size;
    QColor m_colour;
    QFont m_font;
};

} // namespace defilade
