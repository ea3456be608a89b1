#pragma once

#include "core/terrain/Catalogue.h"
#include "core/terrain/Grid.h"

#include <QIcon>

class QComboBox;
class QLabel;

/// Small parts that the panels share.
namespace defilade {

/// For fields of whole metres.
inline constexpr int metresPerCell = int(cellSize.value);

QLabel* headingLabel(const QString& text);
/// A heading that takes whatever room there is, and ends in dots if that is too little.
QLabel* elidedHeading();
/// Shows its text as text, whatever a user has put in it.
QLabel* plainLabel(const QString& text = {});
/// Quiet, wrapped advice.
QLabel* noteLabel(const QString& text);

inline constexpr QSize swatchSize(26, 18);
QIcon swatchIcon(const Catalogue& catalogue, CoverCode cover);
QIcon swatchIcon(const Catalogue& catalogue, StructureCode structure);
QIcon swatchIcon(const Catalogue& catalogue, UnitCode unit);

/// Whether the two have the same types with the same looks, whatever their figures.
bool listAlike(const Catalogue& a, const Catalogue& b);

/// Lists the unit types in code order, if it doesn't already, followed by `last`.
void listUnitTypes(QComboBox& box, const Catalogue& catalogue, const QString& last = {});
/// Replaces the items, unless they are these already.
void setItems(QComboBox& box, const QStringList& items);

} // namespace defilade
