#pragma once

#include "core/terrain/Ids.h"
#include "core/terrain/Reframe.h"

#include <QString>

#include <map>

namespace defilade {

enum class LabelId : std::uint32_t;

/// A place name. It is as large as it is on the ground, so it keeps its place on paper.
struct Label {
    enum class Style { Settlement, Landform, Water };

    static constexpr int longestText = 200;
    static constexpr Metres smallest{5};
    static constexpr Metres largest{5000};

    QString text;
    MapPoint at;     ///< its middle
    Metres size{60}; ///< of the type
    Degrees turn;    ///< clockwise, from -90 to 90
    Style style = Style::Settlement;

    /// About where its letters lie.
    std::vector<MapPoint> outline() const
    {
        const double perLetter = style == Style::Landform ? 0.36 : 0.32;
        const MapPoint right = along({}, turn + Degrees{90}, size * (perLetter * double(text.size()) + 0.3));
        const MapPoint up = along({}, turn, size * 0.65);
        return {at - right + up, at + right + up, at + right - up, at - right - up};
    }

    friend bool operator==(const Label&, const Label&) = default;
};

struct Labels {
    std::map<LabelId, Label> all;

    LabelId add(const Label& label) { return all.emplace(unusedIdIn(all), label).first->first; }

    std::size_t bytes() const { return all.size() * 2 * sizeof(Label); }

    Labels reframed(const Reframe& reframe) const
    {
        Labels moved;
        for (auto [id, label] : all) {
            label.at = reframe(label.at);
            // A level name stays level. A slanted one follows its river or ridge, and stays readable.
            if (label.turn != Degrees{0})
                label.turn = {std::remainder(reframe(label.turn + Degrees{90}).value - 90, 180)};
            if (reframe.to.contains(cellAt(label.at)))
                moved.all.emplace(id, label);
        }
        return moved;
    }

    friend bool operator==(const Labels&, const Labels&) = default;
};

/// As in files, in the order of `Label::Style`.
inline QStringList labelStyleKeys()
{
    return {"settlement", "landform", "water"};
}

} // namespace defilade
