#pragma once

#include "core/document/Markers.h"
#include "core/edit/Surveyor.h"

namespace defilade {

class Session;
struct Change;

struct OverlaySettings {
    OverlayKind kind = OverlayKind::None;
    UnitCode other = UnitCode::Tank; ///< the type that is looked for or, in the reverse, that looks
    Watchers watchers = Watchers::WholeMap;
    int every = 0;
    bool bySpotting = false; ///< shades what is seen by its spotting factor

    friend bool operator==(const OverlaySettings&, const OverlaySettings&) = default;
};

/// The overlay that both views show, kept up with the session.
class LiveOverlay : public QObject {
    Q_OBJECT

public:
    explicit LiveOverlay(Session& session);

    const OverlaySettings& settings() const { return m_settings; }
    void setSettings(const OverlaySettings& settings);

    /// The unit that the overlay is about: the last one selected. If a sight line was selected since, or
    /// there are no units, it is about that line's viewer (for the reverse, its target) instead.
    UnitId subject() const;
    /// What the user must do before there can be an overlay; empty if nothing.
    QString lack() const;

    /// It stays until the next one is ready, so that the picture never blinks.
    const std::optional<Overlay>& shown() const { return m_shown; }
    /// Whether `shown` is the final answer for the map as it is now.
    bool isUpToDate() const { return m_state == State::UpToDate; }
    bool isWorking() const { return m_state == State::Working; }
    bool isStopped() const { return m_state == State::Stopped; }

    /// Stops refining. `resume`, or any change, starts again.
    void stop();
    void resume() { ask(true); }

Q_SIGNALS:
    void changed();

private:
    enum class State { Idle, Working, Stopped, UpToDate };

    void follow(const Change& change);
    OverlayQuestion question() const;
    void ask(bool terrainDiffers);
    void collect(std::chrono::milliseconds patience);

    Session& m_session;
    OverlaySettings m_settings;
    UnitId m_lastUnit = UnitId::None;
    bool m_prefersLine = false;
    OverlayQuestion m_asked;
    State m_state = State::Idle;
    std::optional<Overlay> m_shown;
    Surveyor m_surveyor;
};

} // namespace defilade
