#include "widgets/panels/PageParts.h"

#include "core/edit/Toolbox.h"
#include "core/tactics/RoutePlan.h"
#include "core/terrain/Words.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/Icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

namespace defilade {

QBoxLayout* columnIn(QWidget& page)
{
    auto* column = new QVBoxLayout(&page);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    return column;
}

QBoxLayout* addRow(QBoxLayout& column, const QString& label, const QList<QWidget*>& widgets)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    column.addLayout(row);
    if (!label.isEmpty()) {
        QLabel* name = plainLabel(label);
        name->setMinimumWidth(name->fontMetrics().averageCharWidth() * 8);
        row->addWidget(name);
        widgets.first()->setAccessibleName(label);
    }
    for (QWidget* widget : widgets) {
        if (auto* box = qobject_cast<QComboBox*>(widget)) { // or a long name would widen the panel
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            box->setMinimumContentsLength(6);
            box->view()->setMinimumWidth(box->fontMetrics().averageCharWidth() * 26);
        }
        row->addWidget(widget, widget == widgets.first() ? 1 : 0);
    }
    return row;
}

QWidget* scrolling(QWidget* page)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus); // or a click on any button would take the keys from the map
    area->setWidget(page);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    return area;
}

QPushButton* pushButton(const QString& id, const QString& text, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    button->setObjectName(id);
    button->setMinimumWidth(button->fontMetrics().horizontalAdvance(text) + 14);
    button->setFocusPolicy(Qt::TabFocus); // the map keeps the keys
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, act);
    return button;
}

QPushButton* toolButton(Toolbox& toolbox, const QString& tool, const QString& text)
{
    QPushButton* button = pushButton("take-" + tool, text, [&toolbox, tool] { toolbox.choose(tool); });
    button->setIcon(iconNamed(tool));
    button->setMinimumWidth(button->minimumWidth() + 20);
    button->setCheckable(true);
    QObject::connect(&toolbox, &Toolbox::changed, button,
                     [&toolbox, button, tool] { button->setChecked(toolbox.current().id == tool); });
    return button;
}

QLabel* answerLabel(const QString& id)
{
    QLabel* label = plainLabel();
    label->setObjectName(id);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QTreeWidget* tableOf(const QString& id, const QString& name, const QStringList& headings)
{
    auto* table = new QTreeWidget;
    table->setObjectName(id);
    table->setAccessibleName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table->setMinimumHeight(table->fontMetrics().height() * 5);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionsMovable(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return table;
}

void setRowCount(QTreeWidget& table, int rows)
{
    while (table.topLevelItemCount() > rows)
        delete table.takeTopLevelItem(table.topLevelItemCount() - 1);
    while (table.topLevelItemCount() < rows) {
        auto* item = new QTreeWidgetItem(&table);
        for (int column = 1; column < table.columnCount(); ++column)
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void listVehicles(QComboBox& box, const Catalogue& catalogue, UnitCode chosen)
{
    QStringList names;
    QList<int> codes;
    for (int code = 0; code < catalogue.units.size(); ++code)
        if (catalogue.units[code].vehicle) {
            names << listedName(catalogue.units[code]);
            codes << code;
        }
    setItems(box, names);
    for (int index = 0; index < codes.size(); ++index)
        box.setItemData(index, codes[index]);
    box.setCurrentIndex(int(codes.indexOf(int(vehicleCode(chosen, catalogue)))));
}

QString percentText(double share)
{
    return QCoreApplication::translate("PageParts", "%L1%").arg(qRound(100 * share));
}

} // namespace defilade
