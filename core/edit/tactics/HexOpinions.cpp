#include "core/edit/tactics/HexOpinions.h"

#include "core/hex/HexBoard.h"
#include "core/tactics/HexChecks.h"

namespace defilade {

HexOpinions::HexOpinions(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    connect(&session, &Session::changed, this, [this](const Change& change) {
        if (change.touches<HexBoard>() || change.touches<SavedChecks>()) {
            m_errand.cancel();
            m_verdicts.clear();
            ask();
            Q_EMIT changed();
        } else if (change.affectsTerrain()) {
            ask();
        }
    });
}

void HexOpinions::setWanted(bool isWanted)
{
    m_isWanted = isWanted;
    m_errand.cancel();
    m_verdicts.clear();
    ask();
}

QString HexOpinions::rules() const
{
    const auto* board = m_session.document().part<HexBoard>();
    return board && board->isShown ? board->rules : QString();
}

const Verdict* HexOpinions::on(CheckId id) const
{
    const auto found = m_verdicts.find(id);
    return found == m_verdicts.end() ? nullptr : &found->second;
}

void HexOpinions::ask()
{
    if (!m_isWanted || rules().isEmpty() || SavedChecks::of(m_session.document()).empty())
        return;
    m_errand.ask(m_session.document(), [this, rules = rules()](const Errand::Site& site) {
        std::map<CheckId, Verdict> verdicts;
        for (auto [id, check] : SavedChecks::of(site.map))
            if (check.must != Check::Must::HullDown && std::exchange(check.rules, rules).isEmpty())
                if (const auto opinion = hexOpinionOn(check, site.map, &site.progress))
                    verdicts[id] = *opinion;
        site.deliver([this, verdicts] {
            m_verdicts = verdicts;
            Q_EMIT changed();
        });
    });
}

} // namespace defilade
