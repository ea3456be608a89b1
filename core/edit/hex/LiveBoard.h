#pragma once

#include "core/edit/Errand.h"
#include "core/edit/Session.h"
#include "core/hex/HexReading.h"
#include "core/hex/HexSurvey.h"

namespace defilade {

/// The open map's hex board and the ruling on its line, kept up with the session.
class LiveBoard : public QObject {
    Q_OBJECT

public:
    LiveBoard(Session& session, QObject* parent);

    Session& session() const { return m_session; }
    /// Null while the map has no board, or hides it.
    const HexBoard* board() const { return m_board ? &*m_board : nullptr; }
    /// Null too while much of a large board is being derived, which is done on another thread.
    const HexSurvey* survey() const { return m_survey ? &*m_survey : nullptr; }
    bool isDeriving() const { return m_missed.has_value(); }
    /// The hex of the board that is there.
    std::optional<Hex> hexAt(MapPoint point) const;
    /// Absent without a line whose ends are both on the board.
    const std::optional<HexReading>& reading() const { return m_reading; }

    using Alteration = std::function<void(HexBoard&)>;
    /// Adds to the open gesture. The board is shown, and is first made if the map has none.
    void amend(const Alteration& alteration, std::optional<HexPreset> preset = {});
    /// The same, as a whole gesture.
    void alter(const QString& title, const Alteration& alteration, std::optional<HexPreset> preset = {});

Q_SIGNALS:
    /// Its picture differs there.
    void redrawn(defilade::CellRect area);
    /// `rulingsDiffer` if any line's may, and not only where the board's own line lies.
    void changed(bool rulingsDiffer);

private:
    void follow(const Change& change);
    void catchUp(const Change& change);
    bool resurvey(const Change& change);
    void deriveAside();
    void dropSurvey();

    Session& m_session;
    std::optional<HexBoard> m_board;
    std::optional<HexSurvey> m_survey;
    std::optional<HexReading> m_reading;
    std::optional<std::vector<CellRect>> m_missed; ///< edited since the derivation under way began
    Errand m_errand;
};

} // namespace defilade
