#pragma once

#include "widgets/view/LayerStack.h"

#include <QListWidget>

namespace defilade {

/// A tick for each thing that the views can show or hide, the topmost first.
class LayersPanel : public QListWidget {
    Q_OBJECT

public:
    /// Once all the layers are in the stack.
    explicit LayersPanel(LayerStack& layers);

    QSize sizeHint() const override { return {150, 200}; }

private:
    void addRow(const QString& name, const std::function<bool()>& isShown,
                const std::function<void(bool)>& show);

    LayerStack& m_layers;
};

} // namespace defilade
