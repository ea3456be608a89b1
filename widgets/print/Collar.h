#pragma once

#include "widgets/print/Plate.h"

namespace defilade {

/// What is printed under the map: title, scale, north, legend and credits. It measures in millimetres.
class Collar {
public:
    static constexpr double leastWidth = 150;

    /// `size` magnifies the text; the bars keep their true lengths. It refers to `subject`.
    Collar(const Subject& subject, const PrintSetup& setup, double width, double size);

    double height() const { return m_height; }
    /// With its top left corner at the origin.
    void draw(QPainter& painter, const Plate& plate) const;

private:
    double placeEntries(QRectF room);
    QString facts() const;
    void drawEntry(QPainter& painter, const KeyEntry& entry, QPointF place, const QImage& swatch) const;

    const Subject* m_subject;
    PrintSetup m_setup;
    double m_size;
    double m_titleWidth;
    QStringList m_title;
    QStringList m_facts;
    QStringList m_credits;
    QList<KeyEntry> m_entries;
    QList<QPointF> m_places;
    double m_column = 0;
    double m_factsTop = 0;
    double m_barsTop = 0;
    double m_creditsTop = 0;
    double m_height = 0;
};

} // namespace defilade
