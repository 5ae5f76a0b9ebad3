whorlCells(0, 0, "eAEAAQD+/wBSYDjAwMBwgEGBoQEAAAD//wMADMwCQQ==");
