#pragma once

#include <QStackedWidget>

class QTabWidget;

namespace defilade {

class HexOverlay;
class HexPalette;
class LiveBoard;

/// The board's pages or, while there is no board, the presets to start one from.
class HexPanel : public QStackedWidget {
    Q_OBJECT

public:
    enum class Page { Sight, Paint, Grid, Derivation };

    HexPanel(LiveBoard& board, HexOverlay& overlay);

    HexPalette& brushes() const { return *m_palette; }
    void turnTo(Page page);

private:
    QTabWidget* m_pages;
    HexPalette* m_palette;
};

} // namespace defilade
