#pragma once

#include "core/edit/Session.h"

#include <QImage>

namespace defilade {

/// The overlay and the marked area as tints over the map, for both views and the legend.
class OverlayStyle {
public:
    struct Key {
        QString name;
        QColor colour;
    };

    explicit OverlayStyle(const Session& session);

    bool isEmpty() const { return !m_overlay && m_marked.isEmpty(); }
    /// Premultiplied; a pixel for each `stride` cells of `area` each way, which is on the map.
    QImage image(CellRect area, int stride) const;

    QString title() const;
    QList<Key> keys() const;

private:
    QColor colourOf(int code) const;

    const std::optional<Overlay>& m_overlay;
    const Region& m_marked;
};

QString nameOf(OverlayKind kind);

} // namespace defilade
