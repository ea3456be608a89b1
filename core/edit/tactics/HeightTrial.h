#pragma once

#include "core/edit/tactics/LiveChecks.h"

namespace defilade {

/// What a height's drag has done so far: which checks it has flipped, and which ground is gained or lost.
class HeightTrial : public QObject {
    Q_OBJECT

public:
    struct Shift {
        enum Code : std::uint8_t { Same, Gained, Lost };

        Raster<std::uint8_t> codes;
        std::array<std::size_t, 256> tally{};
    };

    /// The session's own, made when first asked for.
    static HeightTrial& of(Session& session);

    void begin();
    void end();
    bool isOn() const { return m_isOn; }

    /// Those that now pass, or now fail, and didn't when the drag began.
    std::vector<CheckId> flippedTo(bool passes) const;
    /// Ground where one of the viewers sees a tank now and didn't, or the reverse.
    const std::optional<Shift>& shift() const { return m_shift; }
    /// Whose view it is.
    const QString& viewersName() const { return m_viewersName; }

Q_SIGNALS:
    void changed();

private:
    explicit HeightTrial(Session& session);

    void chooseViewers();
    void compare();

    Session& m_session;
    LiveChecks& m_checks;
    bool m_isOn = false;
    std::map<CheckId, bool> m_passed;
    std::vector<Observer> m_viewers;
    QString m_viewersName;
    /// The terrain when the drag began, and what the errand has found was seen on it.
    std::shared_ptr<std::pair<Terrain, std::vector<Viewshed>>> m_before;
    std::optional<Shift> m_shift;
    Errand m_errand;
};

} // namespace defilade
