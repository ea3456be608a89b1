#include "core/hex/HexRules.h"

#include "core/terrain/Error.h"

#include <QCoreApplication>

namespace defilade {

// Each is a file in `rules`.
QList<HexRuleSet> aslRuleSets();
QList<HexRuleSet> contourRuleSets();

const QList<HexRuleSet>& hexRuleSets()
{
    static const QList<HexRuleSet> all = aslRuleSets() + contourRuleSets();
    return all;
}

const HexRuleSet& hexRuleSet(const QString& id)
{
    QStringList ids;
    for (const HexRuleSet& rules : hexRuleSets()) {
        if (rules.id.compare(id.trimmed(), Qt::CaseInsensitive) == 0)
            return rules;
        ids << rules.id;
    }
    throw Error(QCoreApplication::translate("HexRules", "there is no rule set “%1”; there is %2")
                    .arg(id, ids.join(", ")));
}

QString keyOf(HexReason reason)
{
    return std::array{
        "", "same-hex", "depression", "slope", "obstacle", "wall", "blind", "hindrance"}[int(reason)];
}

} // namespace defilade
