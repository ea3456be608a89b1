#pragma once

#include "core/edit/Session.h"

#include <QScrollArea>

class QGridLayout;

namespace defilade {

/// The LOS height of every cover and structure, to drag. Each editor is named after its type.
class CataloguePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit CataloguePanel(Session& session, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

private:
    void rebuild();
    template <typename Code>
    void addRow(QGridLayout& grid, Code code);

    Session& m_session;
    Catalogue m_listed;
};

} // namespace defilade
