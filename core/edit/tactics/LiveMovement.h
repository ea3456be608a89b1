#pragma once

#include "core/edit/Errand.h"
#include "core/edit/Session.h"
#include "core/tactics/RoutePlan.h"

namespace defilade {

/// The route of a session's plan, and the ground within reach of its start, kept up with every edit.
class LiveMovement : public QObject {
    Q_OBJECT

public:
    /// What is washed over the map.
    enum class Wash { None, Going, BogRisk, Reach, Watched };
    static constexpr int reachBands = 4;

    struct Answer {
        std::optional<Route> route;
        std::optional<Viewshed> watched;
        std::optional<Raster<std::uint8_t>> reach; ///< if that is the wash
    };

    explicit LiveMovement(Session& session, QObject* parent = nullptr);

    RoutePlan plan() const { return RoutePlan::of(m_session.document()); }
    /// As one undo step.
    void alter(const QString& title, const std::function<void(RoutePlan&)>& change);

    Wash wash() const { return m_wash; }
    void setWash(Wash wash);
    int minutes() const { return m_minutes; }
    void setMinutes(int minutes);

    /// It stays until the next is ready.
    const Answer& answer() const { return m_answer; }
    Errand& errand() { return m_errand; }
    void resume();

Q_SIGNALS:
    void changed();

private:
    /// What outlasts a move of either end. Only the errand touches it.
    struct Cache;

    void follow(const Change& change);

    Session& m_session;
    Wash m_wash = Wash::None;
    int m_minutes = 2;
    Answer m_answer;
    std::shared_ptr<Cache> m_cache;
    Errand m_errand;
};

} // namespace defilade
