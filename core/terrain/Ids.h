#pragma once

#include <QMap>

#include <cstdint>
#include <map>

namespace defilade {

/// One past the greatest. Ids start at 1, since 0 stands for none.
template <typename Id, typename Value>
Id unusedIdIn(const std::map<Id, Value>& things)
{
    return Id(things.empty() ? 1 : std::uint32_t(things.rbegin()->first) + 1);
}

template <typename Id, typename Value>
Id unusedIdIn(const QMap<Id, Value>& things)
{
    return Id(things.isEmpty() ? 1 : std::uint32_t(things.lastKey()) + 1);
}

} // namespace defilade
