"""The stops as the searches see them: renumbered, with whole distances and near neighbours."""
