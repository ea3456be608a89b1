#pragma once

#include "core/terrain/Catalogue.h"

#include <QList>

#include <functional>

class QBoxLayout;
class QComboBox;
class QLabel;
class QPushButton;
class QTreeWidget;
class QWidget;

/// Small parts that the tactics panels share.
namespace defilade {

class Toolbox;

QBoxLayout* columnIn(QWidget& page);
/// The first widget takes the room, after the label if there is one.
QBoxLayout* addRow(QBoxLayout& column, const QString& label, const QList<QWidget*>& widgets);
/// So that a short screen never squeezes it.
QWidget* scrolling(QWidget* page);

QPushButton* pushButton(const QString& id, const QString& text, const std::function<void()>& act);
/// Takes up that tool, and stays down while it is in hand.
QPushButton* toolButton(Toolbox& toolbox, const QString& tool, const QString& text);
/// Wrapped, and text whatever is in it.
QLabel* answerLabel(const QString& id);
/// A flat list whose first column takes the room.
QTreeWidget* tableOf(const QString& id, const QString& name, const QStringList& headings);
/// Keeps the rows that there are, and so the place that the user has scrolled to.
void setRowCount(QTreeWidget& table, int rows);

/// The codes are the items' data.
void listVehicles(QComboBox& box, const Catalogue& catalogue, UnitCode chosen);
QString percentText(double share);

} // namespace defilade
