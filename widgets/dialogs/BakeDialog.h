#pragma once

#include "core/io/bake/Bake.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace defilade {

class SizeFields;

/// Where on some elevation files a new map goes. It closes once the map is baked.
class BakeDialog : public QDialog {
    Q_OBJECT

public:
    BakeDialog(const QStringList& paths, QWidget* parent);

    BakedMap takeResult() { return std::move(*m_result); }
    void accept() override;

private:
    RasterHints hints() const;
    void survey();

    QStringList m_paths;
    QLabel* m_coverage;
    QLineEdit* m_system;
    QLineEdit* m_centre;
    SizeFields* m_size;
    QComboBox* m_unit;
    std::optional<BakedMap> m_result;
};

} // namespace defilade
