#pragma once

#include "core/io/bake/Feature.h"
#include "core/terrain/Catalogue.h"

namespace defilade {

/// What some tagged features become.
struct BakeRule {
    enum class Role { Area, Line, Settlement, Building, Wall };

    QString key;
    QStringList values; ///< none for any but `no`
    Role role = Role::Area;
    /// A cover or, for a building or a wall, a structure. A building with none goes by its material.
    QString paints;
    Metres width; ///< of a line
    // For a cover that the catalogue lacks: the one to copy, and what differs.
    QString like;
    std::optional<Decimetres> height;
    std::optional<Rgb> colour;
    std::optional<double> speed;

    friend bool operator==(const BakeRule&, const BakeRule&) = default;
};

/// The first rule that fits a feature is used. Lines are painted in the order of their rules.
struct BakeRules {
    QList<BakeRule> rules;
    QString usualBuilding = "stone";

    static BakeRules standard();
    static BakeRules detailed();
    /// `standard`, `detailed`, or a file.
    static BakeRules named(const QString& nameOrPath);
    void save(const QString& path) const;

    /// The catalogue with the covers that these rules add. Throws an Error if a rule can't be followed.
    Catalogue extend(Catalogue catalogue) const;

    friend bool operator==(const BakeRules&, const BakeRules&) = default;
};

/// As in a rules file, in the order of `BakeRule::Role`.
QStringList roleNames();

} // namespace defilade
