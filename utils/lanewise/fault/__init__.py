"""What `blame` and `shrink` are made of.

These modules are installed with the tools. Apart from each other they import only
`common` and `campaign_trial`, and they read nothing from a checkout.
"""
