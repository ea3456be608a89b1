#include "widgets/panels/CataloguePanel.h"

#include "widgets/panels/Forms.h"
#include "widgets/panels/HeightEditor.h"
#include "widgets/panels/Icons.h"

#include <QGridLayout>
#include <QLabel>

#include <numeric>

namespace defilade {

CataloguePanel::CataloguePanel(Session& session, QWidget* parent) : QScrollArea(parent), m_session(session)
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    connect(&session, &Session::changed, this, [this](const Change& change) {
        if (change.wholeMap || (change.rules && !listAlike(m_listed, m_session.document().catalogue())))
            rebuild();
    });
    rebuild();
}

QSize CataloguePanel::minimumSizeHint() const
{
    return {widget()->minimumSizeHint().width() + 24, 100};
}

template <typename Code>
void CataloguePanel::addRow(QGridLayout& grid, Code code)
{
    const QString name = displayName(std::as_const(m_listed)[code].name);
    const auto get = [code](const Document& map) {
        return map.catalogue().has(code) ? std::optional(map.catalogue()[code].height) : std::nullopt;
    };
    const auto set = [code](Edit& edit, Decimetres height) {
        Catalogue catalogue = edit.document().catalogue();
        catalogue[code].height = height;
        edit.setCatalogue(catalogue);
    };
    auto* editor = new HeightEditor(m_session, {name, get, set});
    editor->setObjectName(std::as_const(m_listed)[code].name);
    auto* swatch = new QLabel;
    swatch->setPixmap(swatchIcon(m_listed, code).pixmap(swatchSize));
    const int row = grid.rowCount();
    grid.addWidget(swatch, row, 0);
    grid.addWidget(plainLabel(fontMetrics().elidedText(capitalised(name), Qt::ElideRight, 110)), row, 1);
    grid.addWidget(editor, row, 2);
}

void CataloguePanel::rebuild()
{
    m_listed = m_session.document().catalogue();
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(8, 4, 8, 6);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(2, 1);

    // Covers that stand come first, since they are the ones that get tuned.
    std::vector<int> covers(m_listed.covers.size());
    std::iota(covers.begin(), covers.end(), 0);
    const auto level = std::ranges::stable_partition(
        covers, [&](int code) { return m_listed.covers.at(code).height > 0_dm; });
    grid->addWidget(headingLabel(tr("Heights that block sight")), 0, 0, 1, 3);
    for (auto code = covers.begin(); code != level.begin(); ++code)
        addRow(*grid, CoverCode(*code));
    for (int code = 1; code <= m_listed.structures.size(); ++code)
        addRow(*grid, StructureCode(code));
    QLabel* others = headingLabel(tr("Other cover"));
    others->setContentsMargins(0, 8, 0, 0);
    grid->addWidget(others, grid->rowCount(), 0, 1, 3);
    for (const int code : level)
        addRow(*grid, CoverCode(code));
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(content);
}

} // namespace defilade
