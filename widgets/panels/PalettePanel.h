#pragma once

#include "core/edit/Toolbox.h"
#include "widgets/panels/Forms.h"

#include <QTreeWidget>

namespace defilade {

/// The covers, structures and units to draw with. Choosing one takes up a tool that uses it.
class PalettePanel : public QTreeWidget {
    Q_OBJECT

public:
    PalettePanel(Session& session, Toolbox& toolbox);

    QTreeWidgetItem* itemFor(CoverCode cover) const { return topLevelItem(0)->child(int(cover)); }
    QTreeWidgetItem* itemFor(StructureCode structure) const
    {
        return topLevelItem(1)->child(int(structure) - 1);
    }
    QTreeWidgetItem* itemFor(UnitCode unit) const { return topLevelItem(2)->child(int(unit)); }

    QSize minimumSizeHint() const override
    {
        return {swatchSize.width() + fontMetrics().averageCharWidth() * 15, 100};
    }
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    /// Letters are tool shortcuts.
    void keyboardSearch(const QString&) override {}

private:
    void rebuild();
    void choose(QTreeWidgetItem* item);
    void showChoice();

    Session& m_session;
    Toolbox& m_toolbox;
    Catalogue m_listed;
    ToolSettings m_shown;
};

} // namespace defilade
