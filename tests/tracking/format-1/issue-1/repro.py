import paddle

raise ValueError("boom on %s" % paddle.__name__)
