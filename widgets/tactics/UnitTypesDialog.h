#pragma once

#include "core/edit/Session.h"

#include <QDialog>

class QFormLayout;
class QGroupBox;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace defilade {

/// The map's unit types and all their figures. Each change is made at once, as an undo step.
class UnitTypesDialog : public QDialog {
    Q_OBJECT

public:
    UnitTypesDialog(Session& session, QWidget* parent);

private:
    struct Figure {
        QString id;
        QString label;
        QString suffix;
        double least;
        double most;
        std::function<double(const UnitType&)> get;
        std::function<void(UnitType&, double)> set;
    };

    void addFigures(QFormLayout& body, QFormLayout& vehicle);
    void addFigure(QFormLayout& form, const Figure& figure);
    QPushButton* makeAddButton();
    UnitCode current() const;
    void add(const UnitType& type);
    void alter(const std::function<void(UnitType&)>& change);
    void refresh();

    Session& m_session;
    QListWidget* m_list;
    QLineEdit* m_name;
    QGroupBox* m_vehicle;
    QPushButton* m_remove;
    std::vector<std::function<void(const UnitType&)>> m_displays;
};

} // namespace defilade
