#pragma once

#include "widgets/print/Collar.h"

namespace defilade {

/// How a map falls on paper: one page with its collar, or a key page followed by overlapping tiles.
/// It measures in millimetres from a page's top left corner, and so do its painters.
class Sheets {
public:
    /// It refers to `subject`. Throws if there would be too many.
    Sheets(const Subject& subject, const PrintSetup& setup);

    const Subject& subject() const { return *m_subject; }
    const PrintSetup& setup() const { return m_setup; }
    QSizeF pageSize() const { return m_page; }
    QSizeF mapSize() const { return m_map; }
    int pageCount() const { return isTiled() ? int(m_tiles.cellCount()) + hasKeyPage() : 1; }
    bool isTiled() const { return m_tiles.columns > 0; }
    MapSize tiles() const { return m_tiles; }
    bool hasKeyPage() const { return isTiled() && m_collar; }
    /// Such as "B3": the row and then the column. Empty unless the page is a tile.
    QString nameOf(int page) const;

    /// Where the map shows on a page that isn't the key, and which part of the whole map shows there.
    QRectF windowOn(int page) const;
    QPointF offsetOf(int page) const;

    /// What of the page lies in `visible`. Progress advances by `share`.
    void draw(QPainter& painter, int page, const Plate& plate, QRectF visible, Progress& progress,
              double share) const;
    /// All but the map.
    void drawSurround(QPainter& painter, int page, const Plate& plate, QRectF visible) const;

private:
    void tile(QSizeF paper);
    Cell tileOn(int page) const;
    QRectF partOf(Cell tile) const;
    QRectF keptOf(Cell tile) const;
    void drawCropMarks(QPainter& painter, int page) const;
    void drawFooter(QPainter& painter, int page) const;
    void drawKeyMap(QPainter& painter, const Plate& plate, Progress& progress, double share) const;

    const Subject* m_subject;
    PrintSetup m_setup;
    QSizeF m_map;
    QSizeF m_page;
    QRectF m_window; ///< for the whole map, or for a full tile
    MapSize m_tiles;
    std::optional<Collar> m_collar;
    QPointF m_collarAt;
};

/// The largest roundish scale at which everything fits on one page of the setup's paper.
double scaleToFit(const Subject& subject, PrintSetup setup);
/// The setup for a picture so many pixels wide. Unless it `keepsScale`, a small picture gets a smaller scale,
/// so that its lines and text stay legible.
PrintSetup setupForWidth(const Subject& subject, PrintSetup setup, int pixels, bool keepsScale);

} // namespace defilade
