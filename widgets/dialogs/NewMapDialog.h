#pragma once

#include "core/document/Document.h"

#include <QDialog>

class QDoubleSpinBox;

namespace defilade {

/// Width and height in kilometres, within the limits for a map.
class SizeFields : public QWidget {
    Q_OBJECT

public:
    SizeFields();

    MapSize mapSize() const;
    void setMapSize(MapSize size);

Q_SIGNALS:
    void edited();

private:
    QDoubleSpinBox* m_width;
    QDoubleSpinBox* m_height;
};

class NewMapDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewMapDialog(QWidget* parent);

    Document map() const;

private:
    SizeFields* m_size;
    QDoubleSpinBox* m_elevation;
};

} // namespace defilade
