#pragma once

#include "core/edit/hex/LiveBoard.h"
#include "core/hex/HexComparison.h"

#include <QTimer>

namespace defilade {

/// What is shaded over the board, worked out on other threads and kept up with it.
class HexOverlay : public QObject {
    Q_OBJECT

public:
    enum class Kind { None, Rulings, DisagreementFromViewer, DisagreementEverywhere };

    /// A larger board's share of lines is estimated from this many.
    static constexpr std::int64_t mostLines = 25'000'000;

    /// From the line's first end. Both lists are by `bounds.indexOf`, and one of them is empty.
    struct View {
        HexRect bounds;
        HexEnd viewer;
        std::vector<HexRuling> rulings;
        std::vector<Agreement> agreements;
    };

    explicit HexOverlay(LiveBoard& board);

    Kind kind() const { return m_kind; }
    void setKind(Kind kind);
    /// The rule set that the board's is compared with; null for true sight.
    const HexRuleSet* rival() const { return m_rival; }
    void setRival(const HexRuleSet* rival);
    bool compares() const { return m_kind >= Kind::DisagreementFromViewer; }

    /// Each stays until the next is ready, so that the picture never blinks.
    const std::optional<View>& view() const { return m_view; }
    const std::optional<HexTally>& tally() const { return m_tally; }
    bool isViewUpToDate() const { return m_viewsShown == m_viewsAsked; }
    bool isTallying() const { return m_isTallying; }
    double tallyProgress() const { return m_tallier.share(); }
    /// Any change to the board starts it again.
    void stopTally();
    void startTally();

Q_SIGNALS:
    void changed();

private:
    void follow(bool rulingsDiffer);
    void restart();
    void askView();

    LiveBoard& m_board;
    Kind m_kind = Kind::None;
    const HexRuleSet* m_rival = nullptr;
    HexRect m_bounds;
    std::optional<HexEnd> m_viewer;
    std::optional<View> m_view;
    std::optional<HexTally> m_tally;
    int m_viewsAsked = 0;
    int m_viewsShown = 0;
    bool m_isTallying = false;
    QTimer m_lull; ///< the whole board is judged only once a stroke pauses
    Errand m_looker;
    Errand m_tallier;
};

QString nameOf(HexOverlay::Kind kind);

} // namespace defilade
